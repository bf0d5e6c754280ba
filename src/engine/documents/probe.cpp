#include "engine/documents/probe.hpp"

#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::milliseconds kPromptAnswer{500};

Task<> probe_and_tell(Engine& engine, store::ScopeId scope, std::shared_ptr<Signal> done) {
  const auto room = engine.sale_queries.try_take(1);
  if (!room) co_return;
  const auto tenant = co_await engine.tenants.current(scope);
  co_await probe_ministry(engine, *tenant);
  done->notify();
}

}  // namespace

// A query changes nothing at MH, and one for a code that never existed is answered like any other.
Task<lifecycle::Reply> probe_ministry(Engine& engine, const Tenant& tenant) {
  const TypeCode& type = fiscal::current_types().front()->code;
  const GenerationCode code = new_generation_code(engine.random);
  const Instant began = engine.clock.now();
  lifecycle::Reply reply = co_await engine.ministry.query(tenant.credential, type, code);
  engine.ministry_activity.note_query(tenant.scope, reply.outcome != lifecycle::Outcome::kSilence, began);
  co_return reply;
}

Task<bool> answers_promptly(Engine& engine, const Tenant& tenant) {
  const auto done = std::make_shared<Signal>(engine.executor);
  engine.background_tasks.spawn(probe_and_tell(engine, tenant.scope, done));
  co_await done->wait_at_most(kPromptAnswer);
  co_return !engine.ministry_activity.are_queries_timing_out(tenant.scope);
}

}  // namespace sudte::engine
