#include "delivery/smtp_session.hpp"

#include <memory>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "delivery/mail_headers.hpp"

namespace sudte::delivery {
namespace {

namespace curl = http::curl;
using Mime = std::unique_ptr<curl_mime, decltype(&curl_mime_free)>;

curl_mimepart* add_part(const Mime& mime, std::string_view content, std::string_view type, const char* encoding) {
  curl_mimepart* part = curl_mime_addpart(mime.get());
  curl_mime_data(part, content.data(), content.size());
  curl_mime_type(part, on_one_line(type).c_str());
  curl_mime_encoder(part, encoding);
  return part;
}

std::string with_mail_line_ends(std::string_view text) {
  std::string whole;
  for (const char c : text) {
    if (c == '\n') whole += '\r';
    if (c != '\r') whole += c;
  }
  return whole;
}

Mime mail_body(const curl::Handle& handle, const Mail& mail) {
  Mime mime(curl_mime_init(handle.get()), curl_mime_free);
  add_part(mime, with_mail_line_ends(mail.text), "text/plain; charset=utf-8", "quoted-printable");
  for (const Attachment& file : mail.attachments) {
    curl_mime_filename(add_part(mime, file.content, file.content_type, "base64"), on_one_line(file.name).c_str());
  }
  return mime;
}

int stop_if_abandoned(void* abandoned, curl_off_t /*to_receive*/, curl_off_t /*received*/, curl_off_t /*to_send*/,
                      curl_off_t /*sent*/) {
  return static_cast<std::atomic<bool>*>(abandoned)->load() ? 1 : 0;
}

// Keeps the first line that begins with 4 or 5.
size_t note_refusal(const char* bytes, size_t /*one*/, size_t count, void* data) {
  constexpr size_t kLongest = 300;
  std::string& refusal = *static_cast<std::string*>(data);
  const std::string_view line = trimmed({bytes, count}).substr(0, kLongest);
  if (refusal.empty() && (line.starts_with('4') || line.starts_with('5'))) {
    refusal = on_one_line(is_utf8(line) ? line : line.substr(0, line.find_first_not_of("0123456789")));
  }
  return count;
}

// Only a refusal of the recipient or of the message. 530 and 5.7.x are about the sender's rights, which can be mended.
bool is_permanent(std::string_view refusal, std::string_view cause, bool message_sent) {
  return refusal.starts_with('5') && !refusal.starts_with("530") && refusal.find("5.7.") == std::string_view::npos &&
         (message_sent || cause.starts_with("RCPT"));
}

}  // namespace

SmtpSession::SmtpSession(const SmtpRelay& relay, std::atomic<bool>& abandoned)
    : relay_(relay), handle_(curl::new_handle("smtp,smtps", relay.ca_file)) {
  curl::set(handle_, CURLOPT_URL, relay.url.c_str());
  curl::set(handle_, CURLOPT_PROXY, "");
  curl::set(handle_, CURLOPT_USE_SSL, long{relay.requires_tls ? CURLUSESSL_ALL : CURLUSESSL_NONE});
  if (!relay.user.empty()) {
    curl::set(handle_, CURLOPT_USERNAME, relay.user.c_str());
    curl::set(handle_, CURLOPT_PASSWORD, relay.password.c_str());
  }
  curl::set(handle_, CURLOPT_MAIL_FROM, concat("<", relay.sender.address, ">").c_str());
  curl::set(handle_, CURLOPT_TIMEOUT_MS, static_cast<long>(relay.timeout.count()));
  curl::set(handle_, CURLOPT_FORBID_REUSE, 1L);
  curl::set(handle_, CURLOPT_HEADERFUNCTION, note_refusal);
  curl::set(handle_, CURLOPT_NOPROGRESS, 0L);
  curl::set(handle_, CURLOPT_XFERINFOFUNCTION, stop_if_abandoned);
  curl::set(handle_, CURLOPT_XFERINFODATA, &abandoned);
}

Result<void, MailFailure> SmtpSession::send(const Mail& mail) {
  curl::List recipients;
  curl::append(recipients, concat("<", mail.to, ">"));
  curl::List headers;
  for (const std::string& header : mail_headers(mail, relay_.sender)) curl::append(headers, header);
  const Mime body = mail_body(handle_, mail);
  std::string refusal;
  curl::ErrorText error{};
  curl::set(handle_, CURLOPT_MAIL_RCPT, recipients.get());
  curl::set(handle_, CURLOPT_HTTPHEADER, headers.get());
  curl::set(handle_, CURLOPT_MIMEPOST, body.get());
  curl::set(handle_, CURLOPT_HEADERDATA, &refusal);
  curl::set(handle_, CURLOPT_ERRORBUFFER, error.data());

  const CURLcode outcome = curl_easy_perform(handle_.get());
  curl::set(handle_, CURLOPT_ERRORBUFFER, static_cast<char*>(nullptr));
  if (outcome == CURLE_OK) return {};
  curl_off_t bytes_sent = 0;
  curl_easy_getinfo(handle_.get(), CURLINFO_SIZE_UPLOAD_T, &bytes_sent);
  const std::string cause = curl::cause_of(outcome, error);
  return fail(MailFailure{.cause = refusal.empty() ? cause : concat("the mail server answered: ", refusal),
                          .permanent = is_permanent(refusal, cause, bytes_sent > 0)});
}

}  // namespace sudte::delivery
