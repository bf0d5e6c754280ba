#include "delivery/mail_headers.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace sudte::delivery {
namespace {

bool is_letter_or_digit(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); }

// Words of letters, digits and `symbols`, joined by single dots.
bool is_dotted(std::string_view text, std::string_view symbols) {
  const auto is_allowed = [&](char c) { return is_letter_or_digit(c) || symbols.find(c) != std::string_view::npos; };
  return std::ranges::all_of(
      split(text, '.'), [&](std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_allowed); });
}

// RFC 2047 encoded words, one to a line. None ends inside a character.
std::string encoded_words(std::string_view text) {
  constexpr size_t kWordBytes = 39;  // With "Subject: " before it, a line stays within 76 characters.
  std::vector<std::string> words;
  while (!text.empty()) {
    size_t size = std::min(text.size(), kWordBytes);
    while (size > 1 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
    words.push_back(concat("=?UTF-8?B?", base64(text.substr(0, size)), "?="));
    text.remove_prefix(size);
  }
  return joined(words, "\r\n ");
}

// Such a text means the same to every reader with no encoding, inside quotes too.
bool is_plain(std::string_view text) {
  constexpr size_t kLongest = 200;
  return text.size() <= kLongest && text.find("=?") == std::string_view::npos &&
         std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

std::string subject_text(std::string_view subject) {
  const std::string line = on_one_line(subject);
  return is_plain(line) ? line : encoded_words(line);
}

std::string mailbox_text(std::string_view name, std::string_view address) {
  if (name.empty()) return std::string(address);
  const std::string line = on_one_line(name);
  return concat(is_plain(line) ? concat("\"", line, "\"") : encoded_words(line), "\r\n <", address, ">");
}

// Fri, 25 Dec 2026 16:15:30 +0000
std::string mail_date(Instant instant) {
  const std::string date = http_date(instant);
  return date.substr(0, date.rfind("GMT")) + "+0000";
}

}  // namespace

bool is_mail_address(std::string_view text) {
  constexpr size_t kLongest = 254;
  const size_t at = text.find('@');
  return text.size() <= kLongest && at != std::string_view::npos &&
         is_dotted(text.substr(0, at), "!#$%&'*+-/=?^_`{|}~") && is_dotted(text.substr(at + 1), "-");
}

std::optional<Mailbox> Mailbox::parse(std::string_view text) {
  std::string_view name;
  std::string_view address = trimmed(text);
  if (const size_t open = address.rfind('<'); open != std::string_view::npos && address.ends_with('>')) {
    name = trimmed(address.substr(0, open));
    address = trimmed(address.substr(open + 1, address.size() - open - 2));
  }
  if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
  if (!is_mail_address(address)) return std::nullopt;
  return Mailbox{std::string(name), std::string(address)};
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line;
}

std::vector<std::string> mail_headers(const Mail& mail, const Mailbox& from) {
  const std::string_view domain = std::string_view(from.address).substr(from.address.find('@'));
  std::vector<std::string> headers{
      concat("Date: ", mail_date(mail.date)),
      concat("Message-ID: <", hex(sha256(mail.id).substr(0, 16)), domain, ">"),
      concat("From: ", mailbox_text(mail.sender_name.empty() ? from.name : mail.sender_name, from.address)),
      concat("To: ", on_one_line(mail.to)),
      concat("Subject: ", subject_text(mail.subject)),
      "Auto-Submitted: auto-generated",  // Keeps holiday replies away.
  };
  if (is_mail_address(mail.reply_to)) headers.push_back(concat("Reply-To: ", mail.reply_to));
  return headers;
}

}  // namespace sudte::delivery
