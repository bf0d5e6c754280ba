#include "engine/certification/certifier.hpp"

#include "base/text.hpp"
#include "engine/certification/plan.hpp"
#include "engine/contingency/periods.hpp"
#include "engine/documents/follow_up.hpp"
#include "engine/documents/invalidation.hpp"
#include "engine/documents/issuing.hpp"
#include "fiscal/types.hpp"
#include "lifecycle/invalidation.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

constexpr Duration kVerdictPatience = std::chrono::minutes(2);
// For an attempt to show whether the cause of an earlier `attention` has been mended.
constexpr Duration kAttentionPatience = std::chrono::seconds(5);
constexpr Duration kCertificationPause{200};

// The document once the step is done, nothing while it waits, or why the certification stops.
using StepResult = Result<std::optional<store::Document>, std::string>;

std::string words_of(const std::optional<lifecycle::Message>& message) {
  if (!message) return "sin respuesta.";
  return concat("«", trimmed(concat(message->code, " ", message->text, " ", joined(message->observations, " "))), "».");
}

StepResult result_of(const Refusal& refusal) {
  // Another node has taken the same step.
  if (refusal.kind == Refusal::Kind::kDuplicate) return std::nullopt;
  std::string reason = concat("No se pudo continuar: ", refusal.detail);
  for (const fiscal::Fault& fault : refusal.faults) reason += concat(fault.pointer, ": ", fault.detail, " ");
  return fail(std::string(trimmed(reason)));
}

void end_own_contingency(Transaction& txn) {
  auto open = store::open_contingency(txn.db, txn.scope());
  if (open && open->period.reason == kCertificationReason) end_period(txn, *open);
}

class Certifier {
 public:
  Certifier(Engine& engine, std::shared_ptr<const Tenant> tenant, const store::Certification& record)
      : engine_(engine),
        tenant_(std::move(tenant)),
        record_(record),
        plan_(CertificationPlan::from_stored(record.plan)),
        samples_(plan_.issuer_has_nrc) {}

  Task<StepResult> take_next_step() {
    using enum CertificationSeries::Kind;
    int64_t number = record_.done + 1;
    for (const CertificationSeries& series : plan_.series()) {
      if (number <= series.count) {
        if (series.kind == kInvalidations) return void_one({"invalidation", series.type, number});
        return seal({series.kind == kDocuments ? series.type : "contingency", series.type, number,
                     series.kind == kContingencies});
      }
      number -= series.count;
    }
    invariant_failed("a certification has no step left");
  }

 private:
  struct Step {
    std::string series;
    std::string type;
    int64_t number = 0;
    bool in_contingency =
        false;  // MH seals such a document only after the event that lists it, so that proves the event.
  };

  Task<StepResult> seal(Step step) {
    const std::string external_id =
        concat("certify-", std::to_string(plan_.run), "-", step.series, "-", std::to_string(step.number));
    const std::vector<store::Document> earlier = co_await engine_.store.lookup([&](store::Connection& db) {
      return store::with_external_id(db, tenant_->scope, external_id,
                                     fiscal::current(TypeCode(step.type)).abilities.id_space);
    });
    StepResult found = earlier.empty() ? std::nullopt : std::optional(earlier.back());
    const bool is_of_earlier_run = !earlier.empty() && earlier.back().created_at < record_.started_at;
    if (earlier.empty() || (is_of_earlier_run && has_failed(earlier.back()))) {
      Json sale = samples_.sale(step.type, plan_.parties, static_cast<int>(step.number), engine_.clock.now());
      sale.add("external_id", external_id);
      if (!earlier.empty()) sale.add("replaces", earlier.back().id);
      found = co_await issue_sample(step, sale);
      if (!found || !*found) co_return found;
    } else if (is_of_earlier_run && time_on_step() < kAttentionPatience) {
      // It may be in a long wait, over a cause that has since been mended.
      transmit_now(engine_, earlier.back(), true);
    }
    const store::Document document = co_await await_milestone(engine_, std::move(**found), Milestone::kVerdict);
    if (lifecycle::is_pending(document.state.status)) co_return while_waiting(document);
    if (has_failed(document)) {
      co_return fail(
          concat("Hacienda rechazó ", document.id, ", de tipo ", document.type, ": ", words_of(document.state.mh),
                 " Corrija los datos del emisor, o los del cliente o proveedor de prueba, e iníciela de nuevo."));
    }
    if (step.in_contingency && document.contingency_id.empty()) {
      co_return fail(
          concat("Alguien terminó la contingencia antes de que se emitiera ", document.id, ". Inicie otra ronda."));
    }
    co_return document;
  }

  Task<StepResult> issue_sample(const Step& step, Json& sale) {
    if (const std::string type = samples_.original_type_of(step.type); !type.empty()) {
      // A note or a return counts its original among that type's documents, unless it serves an event.
      Step of_original{step.series == step.type ? type : step.series + "-original", type, step.number};
      StepResult original = co_await seal(std::move(of_original));
      if (!original || !*original) co_return original;
      sale.add("related", Json::Array{Json::object({{"document_id", (*original)->id}})});
    }
    if (step.in_contingency) {
      const Json cause = Json::object({{"cause", fiscal::Deferral::kOtherCause}, {"reason", kCertificationReason}});
      const KeyClaim claim = claim_for("contingency.begin");
      const auto declared = co_await declare_contingency(engine_, claim, cause);
      if (!declared) co_return result_of(declared.error());
    }
    const KeyClaim claim = claim_for("document.issue");
    const Submission submission{sale};
    auto issued = co_await issue(engine_, claim, submission);
    if (step.in_contingency) co_await transact(engine_, *tenant_, &end_own_contingency);
    co_return issued ? StepResult(std::move(*issued)) : result_of(issued.error());
  }

  Task<StepResult> void_one(Step step) {
    StepResult sealed = co_await seal(std::move(step));
    if (!sealed || !*sealed) co_return sealed;
    store::Document document = std::move(**sealed);
    // One that this run asked for, and MH refused while no one was waiting, is asked for again until patience ends.
    if (lifecycle::may_invalidate(document.state) && time_on_step() < kVerdictPatience) {
      const Json request = Json::object({{"reason", "rescinded"}, {"description", "Prueba de invalidación"}});
      const KeyClaim claim = claim_for("document.invalidate");
      const Submission submission{request};
      auto requested = co_await invalidate(engine_, claim, document.id, submission);
      if (!requested) co_return result_of(requested.error());
      document = std::move(*requested);
    }
    document = co_await await_milestone(engine_, std::move(document), Milestone::kInvalidationVerdict);
    if (document.state.invalidating()) co_return while_waiting(document);
    if (document.state.status == lifecycle::Status::kInvalidated) co_return document;
    const auto& invalidation = document.state.invalidation;
    co_return fail(concat("Hacienda no aceptó invalidar ", document.id, ": ",
                          words_of(invalidation ? invalidation->mh : std::nullopt)));
  }

  StepResult while_waiting(const store::Document& document) const {
    const std::string_view instruction = lifecycle::instruction(document.state.attention);
    if (time_on_step() < (instruction.empty() ? kVerdictPatience : kAttentionPatience)) return std::nullopt;
    return fail(std::string(trimmed(concat("Hacienda no ha dado un veredicto sobre ", document.id, ": ",
                                           words_of(document.state.mh), " ", instruction))));
  }

  static bool has_failed(const store::Document& document) {
    return !lifecycle::is_pending(document.state.status) && !lifecycle::is_sealed(document.state.status);
  }
  Duration time_on_step() const { return engine_.clock.now() - record_.advanced_at; }
  KeyClaim claim_for(std::string_view action) const { return {.tenant = tenant_, .action = action}; }

  Engine& engine_;
  std::shared_ptr<const Tenant> tenant_;
  const store::Certification& record_;
  CertificationPlan plan_;
  Samples samples_;
};

// The run may have been stopped, or started again, while the step was taken.
void store_step(Transaction& txn, const store::Job& job, const store::Certification& before, const StepResult& result) {
  using enum store::Certification::Status;
  end_own_contingency(txn);
  store::Certification record = store::find_certification(txn.db, txn.scope()).value();
  const bool is_same_step =
      record.status == kRunning && record.started_at == before.started_at && record.done == before.done;
  if (is_same_step && !result) {
    record.status = kStopped;
    record.reason = result.error();
  } else if (is_same_step && *result) {
    record.advanced_at = txn.now;
    if (++record.done == CertificationPlan::from_stored(record.plan).total()) record.status = kDone;
  }
  store::save_certification(txn.db, txn.scope(), record);
  if (record.status == kRunning) {
    txn.schedule(job, record.done == before.done ? txn.now + kCertificationPause : txn.now);
  } else {
    store::delete_job(txn.db, job.subject);
  }
}

}  // namespace

store::Job certification_job(store::ScopeId scope) {
  const std::string lane = store::lane_name(store::JobKind::kCertification, scope);
  return {lane, scope, lane};
}

Task<> continue_certification(Engine& engine, const store::Job& job) {
  const auto tenant = co_await engine.tenants.current(job.scope);
  const store::Certification record = co_await transact(engine, *tenant, [](Transaction& txn) {
    end_own_contingency(txn);
    return store::find_certification(txn.db, txn.scope()).value();
  });
  StepResult result;
  if (record.status == store::Certification::Status::kRunning) {
    Certifier certifier(engine, tenant, record);
    result = co_await certifier.take_next_step();
  }
  co_await transact(engine, *tenant, [&](Transaction& txn) { store_step(txn, job, record, result); });
}

}  // namespace sudte::engine
