#pragma once

#include "engine/documents/report_queue.hpp"
#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "reports/pdf.hpp"
#include "store/tables/revisions.hpp"

// The two files that the law has the issuer give its customer.
namespace sudte::engine {

// Something signed, as it is given to the customer: a document or an event.
struct SignedFile {
  // The signed bytes, untouched, with firmaElectronica and selloRecibido after them.
  std::string json() const;

  GenerationCode generation_code;  // It names both files.
  store::Signed content;
  std::string seal;  // Empty while there is none.
  bool invalidated = false;
  std::string establishment;  // Whose logo its PDF has.
  bool is_imported = false;   // See store::Signed.
};

enum class Part { kDocument, kInvalidation };

[[nodiscard]] Refusable<SignedFile> signed_file_of(store::Connection& db, const store::Document& document, Part part);

// These work off the event loop. Call them while holding a worker of the report queue.
Task<std::string> render_json(Engine& engine, const SignedFile& signed_file);
Task<Result<std::string>> render_legible(Engine& engine, const Tenant& tenant, const SignedFile& signed_file,
                                         reports::Medium medium, const std::string& download_url);

}  // namespace sudte::engine
