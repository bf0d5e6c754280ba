#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/accounts/key_limits.hpp"
#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/idempotency_keys.hpp"

namespace sudte::engine {

// One write to one scope. No other write to that scope runs meanwhile, on any node, so what it reads stays true.
//
// Its body may run on another thread, and more than once. If it refuses, all that it wrote is undone.
struct Transaction {
  store::ScopeId scope() const { return tenant.scope; }

  // With no time, the job waits to be woken.
  void schedule(const store::Job& job, std::optional<Instant> due_at);
  // Makes it due now, unless it is running: then it will see this change before it rests.
  void wake(const store::Job& job);
  // Keeps other nodes off the job while this one makes a call to MH.
  void lease(const store::Job& job);
  // Tells the scheduler of a job that was written directly.
  void expect_work(Instant due_at);

  // Puts in the audit something that sudte does of its own accord. A request's entry is written for it.
  void record(std::string action, std::string object_id, Json detail = {});

  const Services& services;
  const Tenant& tenant;
  store::Connection& db;
  Instant now;
  // For this node to hear of, once the write is durable.
  std::vector<store::Document> changed;
  std::optional<Instant> earliest_work;

  KeyLimits limits;  // The request's, if this is its first commit.
  // For the request's entry in the audit: what to say beyond its action, and which other scopes it concerns.
  Json audit_detail;
  std::vector<store::ScopeId> also_audited;
};

// Who asks for a write, and the idempotency key that it takes.
struct KeyClaim {
  std::shared_ptr<const Tenant> tenant;
  std::string key;  // Empty for a write that needs none: a DELETE, or a job's.
  std::string fingerprint;
  std::shared_ptr<VerdictAnswer> verdict_answer;  // Null unless the request waits for a new revision's verdict.
  store::Actor actor;
  std::string_view action;  // As the audit names it.
  KeyLimits limits;
  bool has_secret = false;  // Its answer is stored encrypted.
};

// The result of a request that does all its work in one commit, which stores this answer too.
struct Answered {
  std::string id;
  Json body;
  int status = 200;
  std::string location;
};

namespace detail {

template <class T>
inline constexpr bool kMayRefuse = false;
template <class T>
inline constexpr bool kMayRefuse<Refusable<T>> = true;

// Undoes what `body` did if it gives false.
void all_or_nothing(Transaction& txn, const std::function<bool()>& body);
Task<> run_transaction(Engine& engine, const Tenant& tenant, std::function<void(Transaction&)> body);
Refusable<void> begin_claim(Transaction& txn, const KeyClaim& claim);
void bind(Transaction& txn, const KeyClaim& claim, std::string_view subject);
void store_answer(Transaction& txn, const KeyClaim& claim, const Answered& answered);

}  // namespace detail

// Gives the body's result once it is durable, or throws store::Unavailable.
template <class Body, class T = std::invoke_result_t<Body, Transaction&>>
Task<T> transact(Engine& engine, const Tenant& tenant, Body body) {
  static_assert(std::is_trivially_destructible_v<Body>, "capture by reference: see the note in base/task.hpp");
  if constexpr (std::is_void_v<T>) {
    std::function<void(Transaction&)> work = std::ref(body);
    co_await detail::run_transaction(engine, tenant, std::move(work));
  } else {
    std::optional<T> result;
    std::function<void(Transaction&)> work = [&](Transaction& txn) {
      if constexpr (detail::kMayRefuse<T>) {
        detail::all_or_nothing(txn, [&] { return result.emplace(body(txn)).has_value(); });
      } else {
        result.emplace(body(txn));
      }
    };
    co_await detail::run_transaction(engine, tenant, std::move(work));
    co_return std::move(*result);
  }
}

// The first commit of a POST. Unless the body refuses, the key is bound to the `id` of its result, and the audit
// gets an entry for it.
//
// Invariant: the key and what the request did reach the disk together. After a crash there is either no trace of the
// request or one subject to resume, so a retry has nothing to repeat.
template <class Body, class T = std::invoke_result_t<Body, Transaction&>>
Task<T> transact(Engine& engine, const KeyClaim& claim, Body body) {
  return transact(engine, *claim.tenant, [&claim, body](Transaction& txn) -> T {
    if (auto begun = detail::begin_claim(txn, claim); !begun) return fail(std::move(begun.error()));
    T made = body(txn);
    if (made) detail::bind(txn, claim, made->id);
    if constexpr (std::is_same_v<T, Refusable<Answered>>) {
      if (made) detail::store_answer(txn, claim, *made);
    }
    return made;
  });
}

}  // namespace sudte::engine
