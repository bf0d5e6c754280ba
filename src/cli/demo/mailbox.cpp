#include "cli/demo/mailbox.hpp"

#include "base/text.hpp"

namespace sudte::cli {
namespace {

size_t bytes_of_mail(const delivery::Mail& mail) {
  size_t bytes = mail.subject.size() + mail.text.size();
  for (const delivery::Attachment& attachment : mail.attachments) bytes += attachment.content.size();
  return bytes;
}

}  // namespace

Task<Result<void, delivery::MailFailure>> DemoMailbox::send(delivery::Mail mail) {
  if (!delivery::is_mail_address(mail.to) || equal_ignoring_case(mail.to, kRefusedAddress)) {
    co_return fail(delivery::MailFailure{"550 5.1.1 Ese buzón no existe", true});
  }
  bytes_ += bytes_of_mail(mail);
  messages_.push_front(std::move(mail));
  while (messages_.size() > kMostMessages || (bytes_ > kMostBytes && messages_.size() > 1)) {
    bytes_ -= bytes_of_mail(messages_.back());
    messages_.pop_back();
  }
  co_return Result<void, delivery::MailFailure>();
}

}  // namespace sudte::cli
