#pragma once

#include <deque>

#include "delivery/mailer.hpp"

namespace sudte::cli {

// It takes the place of a mail server, so no message leaves the process. It holds the latest, in memory.
class DemoMailbox final : public delivery::Mailer {
 public:
  static constexpr size_t kMostMessages = 100;
  static constexpr size_t kMostBytes = size_t{16} << 20;
  static constexpr std::string_view kRefusedAddress = "rebota@example.com";  // To try a final failure.

  Task<Result<void, delivery::MailFailure>> send(delivery::Mail mail) override;

  // The latest first.
  const std::deque<delivery::Mail>& messages() const { return messages_; }

 private:
  std::deque<delivery::Mail> messages_;
  size_t bytes_ = 0;
};

}  // namespace sudte::cli
