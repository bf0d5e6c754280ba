#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "base/time.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/entry_terms.hpp"
#include "fiscal/fault.hpp"
#include "fiscal/figures.hpp"
#include "fiscal/issuer.hpp"
#include "fiscal/types.hpp"
#include "fiscal/warning.hpp"

// From a sale to the payload that is signed: references(), then read_sale(), then render().
namespace sudte::fiscal {

// The document ids and upper-case generation codes that an unchecked sale mentions, each once and about 500 at most.
// Those that exist go to read_sale() as originals.
std::vector<std::string> references(const Json& sale);

// A note or a return.
struct Adjustment {
  Figures figures;
  EntryTerms terms;
};

// An earlier document of the same account and environment.
struct Original {
  enum class Status { kPending, kSealed, kInvalidated, kRefused };

  // As its sale gave them.
  bool prices_held_vat() const { return (figures.vat == Vat::kIncluded) != terms.is_restated; }

  DocumentId id;
  Status status = Status::kPending;
  std::optional<Instant> sealed_at;
  std::optional<Instant> invalidated_at;
  std::string establishment;
  std::string point_of_sale;
  Json metadata;
  Figures figures;
  EntryTerms terms;
  std::vector<Adjustment> adjustments;  // The live ones, less the one being corrected.
};

// What a correction takes from the document that it corrects, unless it says otherwise.
struct CorrectedDocument {
  std::string establishment;
  std::string point_of_sale;
  Instant issued_at;
  DocumentId replaces;  // Empty if nothing. It is among the originals.
};

struct SaleContext {
  const Issuer& issuer;
  const Catalogs& catalogs;
  Instant now;
  std::span<const Original> originals;
  std::span<const Figures> settlements;  // The live liquidaciones that list any of those, less the one being corrected.
  std::optional<CorrectedDocument> corrected;
  bool is_strict = false;  // The caller wants a warning to be a fault. The issuer may, too.
};

// An original that must be sealed before this document is sent.
struct Link {
  DocumentId document_id;
  bool adjusts = false;  // A note or a return: it counts against the original and blocks its invalidation.

  bool operator==(const Link&) const = default;
};

// A checked and totalled document that lacks only its identity.
struct Draft {
  const DocumentType* type = nullptr;
  std::string external_id;  // Empty if absent, as is `replaces`.
  DocumentId replaces;
  std::string establishment;
  std::string point_of_sale;
  Instant issued_at;  // Whole seconds.
  Json metadata;      // Null if absent.
  Decimal total;
  std::string customer_name;
  std::string customer_email;
  std::string customer_number;  // Of the identity document.
  std::string customer_nrc;
  std::vector<Link> links;                        // Each document once.
  std::vector<GenerationCode> unknown_originals;  // Related, and issued elsewhere. They may be imported later.
  Warnings warnings;
  EntryTerms terms;
  Nit merged_nit;        // identificacion.fusion
  std::string sections;  // A JSON object of every section but identificacion.
};

[[nodiscard]] Checked<Draft> read_sale(const Json& sale, const SaleContext& context);

// Why documents are being issued in contingency.
struct Deferral {
  static constexpr int kOtherCause = 5;

  int cause = 1;       // CAT-005.
  std::string reason;  // Not empty for kOtherCause.

  bool operator==(const Deferral&) const = default;
};

struct Identity {
  std::string_view environment;    // "00" or "01".
  GenerationCode generation_code;  // Empty, in a preview, gives null; so does an empty control number.
  ControlNumber control_number;
  std::optional<Deferral> deferral;  // Ignored by the types that do not allow contingency.
};

// The compact payload to sign. Only identificacion is built here.
std::string render(const Draft& draft, const Identity& identity);
// A rendered payload as a contingency document, with all else as it was. Its type must allow contingency.
std::string render_deferred(Figures figures, const Deferral& deferral);

}  // namespace sudte::fiscal
