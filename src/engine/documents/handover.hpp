#pragma once

#include "engine/documents/report_queue.hpp"
#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "reports/pdf.hpp"
#include "store/tables/revisions.hpp"

// The two files that the law has the issuer give its customer.
namespace sudte::engine {

// Something signed, as it is handed over: a document or an event.
struct Handover {
  // The signed bytes, untouched, with firmaElectronica and selloRecibido after them.
  std::string json() const;

  std::string generation_code;  // It names both files.
  store::Signed content;
  std::string seal;  // Empty while there is none.
  bool invalidated = false;
};

enum class Part { kDocument, kInvalidation };

[[nodiscard]] Refusable<Handover> handover_of(store::Connection& db, const store::Document& document, Part part);

// When the report queue gives no place, or no worker.
Refused too_busy();

// These work off the event loop. Call them while holding a worker of the report queue.
Task<std::string> render_json(Engine& engine, const Handover& handover);
Task<Result<std::string>> render_pdf(Engine& engine, const Tenant& tenant, const Handover& handover,
                                     reports::Paper paper);
// The slip for a document that has no seal yet. It needs neither the payload nor the signature.
Task<Result<std::string>> render_receipt(Engine& engine, const Tenant& tenant, const store::Document& document);
// Whether the customer of `original` may see its replacement: it is theirs too, or the original names nobody.
Task<bool> may_see_replacement(Engine& engine, const store::Document& original, const store::Document& replacement);

}  // namespace sudte::engine
