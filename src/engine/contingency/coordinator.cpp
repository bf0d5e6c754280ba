#include "engine/contingency/coordinator.hpp"

#include "base/log.hpp"
#include "engine/contingency/plan.hpp"

namespace sudte::engine {
namespace {

// A query changes nothing at MH, and one for a code that never existed is answered like any other.
Task<lifecycle::Reply> probe_ministry(Engine& engine, const Tenant& tenant) {
  const std::string type = "01";
  const std::string code = new_uuid(engine.random);
  co_return co_await engine.ministry.query(tenant.credential, type, code);
}

Progress::Ministry ministry_after(lifecycle::Outcome outcome) {
  using enum Progress::Ministry;
  if (outcome == lifecycle::Outcome::kSilence) return kSilent;
  return outcome == lifecycle::Outcome::kLoginRefused ? kRefusesLogin : kAnswers;
}

}  // namespace

Task<> coordinate_contingency(Engine& engine, Run& run) {
  const auto tenant = co_await engine.tenants.current(run.job.scope);
  const std::string& id = run.job.subject;
  Progress progress;
  while (true) {
    const Plan plan =
        co_await transact(engine, *tenant, [&](Transaction& txn) { return plan_next(txn, id, progress); });
    if (plan.action == Plan::Action::kRest) co_return;

    lifecycle::Reply reply;
    if (plan.action == Plan::Action::kProbe) {
      reply = co_await probe_ministry(engine, *tenant);
    } else {
      reply = co_await engine.ministry.announce(tenant->credential, plan.event);
      co_await transact(engine, *tenant,
                        [&](Transaction& txn) { store_event_reply(txn, plan.event.generation_code, reply); });
      if (reply.outcome != lifecycle::Outcome::kSealed) {
        progress.failed_establishments.insert(plan.establishment);
        log::warning("a contingency event got no seal",
                     {{"contingency", id}, {"outcome", lifecycle::kOutcomeName(reply.outcome)}});
      }
    }
    engine.note_reply(tenant->scope, reply);
    progress.ministry = ministry_after(reply.outcome);
  }
}

}  // namespace sudte::engine
