#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/executor.hpp"
#include "hacienda/ministry.hpp"
#include "hacienda/replies.hpp"
#include "http/client.hpp"

namespace sudte::hacienda {

struct ClientSettings {
  std::string test_url = "https://apitest.dtes.mh.gob.sv";
  std::string production_url = "https://api.dtes.mh.gob.sv";
  Duration timeout = std::chrono::seconds(8);
  // A refused password is tried again after 1 s, doubling up to this, lest MH lock the account.
  Duration longest_login_pause = std::chrono::seconds(60);
};

// Checks a base URL, and gives it with no trailing slash. Plain http is for loopback alone.
[[nodiscard]] Result<std::string> base_url(std::string_view text);

// MH over HTTP. It keeps one token for each credential, and logs in one at a time.
class Client final : public Ministry {
 public:
  Client(Executor& executor, const Clock& clock, http::Client& http, ClientSettings settings)
      : executor_(executor), clock_(clock), http_(http), settings_(std::move(settings)) {}

  Task<lifecycle::Reply> send(const Credential& credential, const SignedMessage& document) override;
  Task<lifecycle::Reply> query(const Credential& credential, const TypeCode& type,
                               const GenerationCode& generation_code) override;
  Task<lifecycle::Reply> invalidate(const Credential& credential, const SignedMessage& event) override;
  Task<lifecycle::Reply> announce(const Credential& credential, const SignedMessage& event) override;

  std::optional<Duration> clock_lead() const override { return clock_lead_; }

  // The Authorization header: the one in force, or that of a new log-in.
  Task<Result<std::string, lifecycle::Reply>> token(const Credential& credential);

 private:
  struct Session {
    Session(Executor& executor, std::string own_password) : password(std::move(own_password)), logged_in(executor) {}

    std::string password;
    // What the last log-in gave, and until when it stands.
    Result<std::string, lifecycle::Reply> outcome;
    Instant good_until;
    Instant tried_at;  // If the clock is set back past this, a refusal stands no longer.
    int refusals = 0;
    bool logging_in = false;
    Signal logged_in;
  };

  std::shared_ptr<Session> session_of(const Credential& credential);
  Task<> log_in(const Credential& credential, Session& session);
  Task<lifecycle::Reply> call(const Credential& credential, Service service, std::string body,
                              const GenerationCode& generation_code);
  void note_time(const http::Response& response, Instant sent);
  http::Post request(const Credential& credential, std::string_view path, std::string_view type,
                     std::string body) const;

  Executor& executor_;
  const Clock& clock_;
  http::Client& http_;
  ClientSettings settings_;
  std::map<std::pair<bool, Nit>, std::shared_ptr<Session>> sessions_;
  int32_t sends_ = 0;
  std::optional<Duration> clock_lead_;
};

}  // namespace sudte::hacienda
