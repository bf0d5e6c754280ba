#include "engine/documents/correction.hpp"

#include "base/text.hpp"
#include "engine/contingency/backlog.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/confirmation.hpp"
#include "engine/documents/originals.hpp"
#include "engine/documents/revision.hpp"
#include "engine/month/closing.hpp"
#include "lifecycle/amendment.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

Refused objection_to(const store::Document& document, lifecycle::Objection objection) {
  if (objection == lifecycle::Objection::kWindowClosed) {
    return refuse(
        Refusal::Kind::kWindowClosed,
        "Pasaron las 24 horas para corregir el documento. Emita la venta de nuevo (con otra `Idempotency-Key`).",
        document);
  }
  return wrong_status(concat("Solo se puede corregir un documento rechazado, y este no lo está (`",
                             lifecycle::kStatusName(document.state.status), "`)."),
                      document);
}

fiscal::Faults forbidden_changes(const store::Document& document, const fiscal::Draft& draft) {
  fiscal::Faults faults;
  const auto keep = [&](const char* pointer, bool is_kept, std::string_view what) {
    if (!is_kept) faults.push_back({pointer, concat("Una corrección no puede cambiar ", what, ".")});
  };
  keep("/type", draft.type->code == document.type, "el tipo de documento; emita un reemplazo (`replaces`)");
  keep("/external_id", draft.external_id.empty() || draft.external_id == document.external_id,
       "la referencia (`external_id`)");
  keep("/replaces", draft.replaces.empty() || draft.replaces == document.replaces, "el documento reemplazado");
  keep("/establishment", draft.establishment == document.establishment, "el establecimiento");
  keep("/point_of_sale", draft.point_of_sale == document.point_of_sale, "el punto de venta");
  keep("/issued_at", local_year(draft.issued_at) == local_year(document.summary.issued_at), "el año de emisión");
  return faults;
}

Refusable<store::Document> revise(Transaction& txn, const store::Document& rejected, const Submission& sale,
                                  const Confirmations& confirmations, store::Signed& content) {
  if (const auto allowed = lifecycle::may_correct(rejected.state, txn.now); !allowed) {
    return objection_to(rejected, allowed.error());
  }
  if (auto allowed = txn.limits.check_amendment(txn.db, rejected); !allowed) return fail(std::move(allowed.error()));
  const auto draft = draft_of(txn.services, txn.tenant, txn.db, sale, &rejected);
  if (!draft) return fail(draft.error());
  if (auto allowed = txn.limits.check(*draft); !allowed) return fail(std::move(allowed.error()));
  if (fiscal::Faults faults = forbidden_changes(rejected, *draft); !faults.empty()) return invalid(std::move(faults));
  if (auto open = require_open_month(txn.db, txn.scope(), draft->issued_at); !open)
    return fail(std::move(open.error()));
  if (const auto confirmed = confirmations.require(rejected); !confirmed) return fail(confirmed.error());

  store::Document revised = next_version(txn, rejected, lifecycle::corrected(rejected.state, txn.now));
  if (!rejected.state.unchecked_code.empty()) {
    // If MH does not answer, the same question comes again before the send.
    const auto answer = confirmations.about_sale(rejected);
    if (!answer) return fail(answer.error());
    if (answer->reply.outcome == lifecycle::Outcome::kAbsent) revised.state.unchecked_code = {};
  }
  revised.summary = summary_of(*draft);
  revised.summary.control_number = rejected.summary.control_number;
  const auto drawn = lifecycle::needs_new_number(rejected.state) ? draw_number(txn, revised) : std::nullopt;
  if (!drawn) return fail(drawn.error());

  invariant(try_save(txn, rejected, revised), "a document changed within a transaction");
  store_revision(txn, revised, *draft, *drawn, content);
  txn.lease(job_of(revised));
  if (revised.state.deferred) follow_deferred(txn, rejected, revised, nullptr);
  return revised;
}

}  // namespace

Task<Refusable<store::Document>> correct(Engine& engine, const KeyClaim& claim, DocumentId id, Submission sale) {
  store::Signed content;
  const ConfirmedWork work = [&](Transaction& txn, const Confirmations& confirmations) -> Refusable<store::Document> {
    const auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    return revise(txn, *document, sale, confirmations, content);
  };
  auto revised = co_await commit_confirmed(engine, claim, work);
  if (revised) engine.scheduler.run_now({.job = job_of(*revised), .is_leased = true});
  co_return revised;
}

}  // namespace sudte::engine
