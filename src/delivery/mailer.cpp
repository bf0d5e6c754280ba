#include "delivery/mailer.hpp"

#include <atomic>
#include <coroutine>
#include <utility>

#include "delivery/smtp_relay.hpp"
#include "delivery/smtp_session.hpp"
#include "http/worker_pool.hpp"

namespace sudte::delivery {
namespace {

constexpr unsigned kMessagesAtOnce = 4;

// Shared between a coroutine and the thread that sends for it, since either may end first.
struct Errand {
  Mail mail;
  Result<void, MailFailure> outcome;
};

}  // namespace

// Threads, because libcurl's SMTP blocks while it waits for the verdict on a message, even in a multi handle.
struct SmtpMailer::State {
  State(Executor& loop, SmtpRelay server) : executor(loop), relay(std::move(server)) { senders.start(kMessagesAtOnce); }

  void dispatch(const std::shared_ptr<Errand>& errand, const std::weak_ptr<std::coroutine_handle<>>& waiter) {
    senders.submit([this, errand, waiter] {
      thread_local SmtpSession session(relay, *abandoned);  // Each thread belongs to one mailer.
      errand->outcome = session.send(errand->mail);
      executor.post([waiter, abandoned = abandoned] {
        if (const auto resume = waiter.lock(); resume && !*abandoned) resume->resume();
      });
    });
  }

  Executor& executor;
  SmtpRelay relay;
  std::shared_ptr<std::atomic<bool>> abandoned = std::make_shared<std::atomic<bool>>(false);
  http::WorkerPool senders;  // Last, since its threads use the rest.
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
  const auto errand = std::make_shared<Errand>();
  errand->mail = std::move(mail);
  const auto waiter = std::make_shared<std::coroutine_handle<>>();
  co_await suspend([&](std::coroutine_handle<> resume) {
    *waiter = resume;
    state_->dispatch(errand, waiter);
  });
  co_return std::move(errand->outcome);
}

}  // namespace sudte::delivery
