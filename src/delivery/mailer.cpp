#include "delivery/mailer.hpp"

#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <coroutine>
#include <utility>

#include "delivery/smtp_relay.hpp"
#include "delivery/smtp_session.hpp"

namespace sudte::delivery {
namespace {

constexpr unsigned kMessagesAtOnce = 4;

// Shared between a coroutine and the thread that sends for it, since either may end first.
struct SendJob {
  Mail mail;
  Result<void, MailFailure> outcome;
};

}  // namespace

// Threads, because libcurl's SMTP blocks while it waits for the verdict on a message, even in a multi handle.
struct SmtpMailer::State {
  State(Executor& loop, SmtpRelay server) : executor(loop), relay(std::move(server)) {}

  void dispatch(const std::shared_ptr<SendJob>& job, const std::weak_ptr<std::coroutine_handle<>>& waiter) {
    boost::asio::post(senders, [this, job, waiter] {
      thread_local SmtpSession session(relay, *abandoned);  // Each thread belongs to one mailer.
      job->outcome = session.send(job->mail);
      executor.post([waiter, abandoned = abandoned] {
        if (const auto resume = waiter.lock(); resume && !*abandoned) resume->resume();
      });
    });
  }

  Executor& executor;
  SmtpRelay relay;
  std::shared_ptr<std::atomic<bool>> abandoned = std::make_shared<std::atomic<bool>>(false);
  boost::asio::thread_pool senders{kMessagesAtOnce};  // Last, since its threads use the rest.
};

Result<std::unique_ptr<SmtpMailer>> SmtpMailer::create(Executor& executor, const SmtpSettings& settings) {
  return SmtpRelay::from(settings).map([&](SmtpRelay relay) {
    return std::unique_ptr<SmtpMailer>(new SmtpMailer(std::make_unique<State>(executor, std::move(relay))));
  });
}

SmtpMailer::SmtpMailer(std::unique_ptr<State> state) : state_(std::move(state)) {}

SmtpMailer::~SmtpMailer() { *state_->abandoned = true; }

Task<Result<void, MailFailure>> SmtpMailer::send(Mail mail) {
  if (!is_mail_address(mail.to)) co_return fail(MailFailure{"the recipient is not an e-mail address", true});
  const auto job = std::make_shared<SendJob>();
  job->mail = std::move(mail);
  const auto waiter = std::make_shared<std::coroutine_handle<>>();
  co_await suspend([&](std::coroutine_handle<> resume) {
    *waiter = resume;
    state_->dispatch(job, waiter);
  });
  co_return std::move(job->outcome);
}

}  // namespace sudte::delivery
