#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/executor.hpp"
#include "base/result.hpp"
#include "base/task.hpp"
#include "base/time.hpp"

namespace sudte::delivery {

struct Attachment {
  std::string name;
  std::string content_type;
  std::string content;
};

struct Mail {
  std::string id;  // The same id gives the same Message-ID, so that a mailbox can drop a repeat.
  std::string to;
  std::string sender_name;
  std::string reply_to;  // Left out unless it is an address.
  std::string subject;
  std::string text;
  Instant date;
  std::vector<Attachment> attachments;
};

struct MailFailure {
  std::string cause;
  // The recipient or the message was refused for good. A fault that an operator can mend is not permanent.
  bool permanent = false;
};

class Mailer {
 public:
  virtual ~Mailer() = default;
  virtual Task<Result<void, MailFailure>> send(Mail mail) = 0;
};

// One bare address, such as ventas@example.com.
bool is_mail_address(std::string_view text);

struct SmtpSettings {
  // smtps://USER:PASSWORD@HOST:PORT, or smtp://, which requires STARTTLS unless the host is loopback and there is no
  // ca_file.
  std::string url;
  std::string from;     // An address, or "Name <address>".
  std::string ca_file;  // Empty for the system's bundle.
  Duration timeout = std::chrono::seconds(60);
};

// Sends on threads of its own, a few messages at a time. No error text holds the URL's credentials.
//
// Destroying it abandons the messages under way, whose coroutines are then never resumed.
class SmtpMailer final : public Mailer {
 public:
  [[nodiscard]] static Result<std::unique_ptr<SmtpMailer>> create(Executor& executor, const SmtpSettings& settings);
  SmtpMailer(const SmtpMailer&) = delete;
  SmtpMailer& operator=(const SmtpMailer&) = delete;
  ~SmtpMailer() override;

  Task<Result<void, MailFailure>> send(Mail mail) override;

 private:
  struct State;
  explicit SmtpMailer(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace sudte::delivery
