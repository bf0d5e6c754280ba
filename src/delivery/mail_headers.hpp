#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "delivery/mailer.hpp"

// The headers of a message. Pure.
namespace sudte::delivery {

struct Mailbox {
  // An address, or "Name <address>".
  [[nodiscard]] static std::optional<Mailbox> parse(std::string_view text);

  std::string name;
  std::string address;
};

// Each control character becomes a space.
std::string on_one_line(std::string_view text);

// Each is "Name: value" in ASCII, with no final line end. Whatever the mail's texts hold, they add no header.
std::vector<std::string> mail_headers(const Mail& mail, const Mailbox& from);

}  // namespace sudte::delivery
