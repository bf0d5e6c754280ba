#pragma once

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

// Off the event loop.
Task<Result<std::string>> render_pdf(Engine& engine, const Tenant& tenant, const Handover& handover,
                                     reports::Paper paper);

}  // namespace sudte::engine
