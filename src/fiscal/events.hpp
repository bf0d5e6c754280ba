#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"
#include "fiscal/fault.hpp"
#include "fiscal/issuer.hpp"
#include "fiscal/sale.hpp"
#include "fiscal/types.hpp"
#include "fiscal/warning.hpp"

// The invalidation and contingency events. Neither needs its establishment to be in the account still.
namespace sudte::fiscal {

constexpr int kInvalidationVersion = 3;
constexpr int kContingencyVersion = 4;

struct InvalidationRequest {
  int reason = 2;  // CAT-024: 1 error, 2 rescinded, 3 other.
  std::string description;
  DocumentId replacement_id;  // Empty where MH wants no replacement.
  Person requested_by;
  Warnings warnings;
  Nit merged_nit;  // Empty for the one that the document names, if any.
};

struct InvalidationTarget {
  const Figures& figures;
  std::string seal;
  std::string establishment;
  std::string point_of_sale;
  GenerationCode replacement_code;  // The generation code of `replacement_id`, or empty.
  Instant sealed_at;
};

[[nodiscard]] Checked<InvalidationRequest> read_invalidation(const Json& body, const Issuer& issuer,
                                                             const DocumentType& type);
inline constexpr std::string_view kUnrelatedReplacement = "reemplazo-sin-relacion";
inline constexpr std::string_view kLateInvalidation = "invalidacion-fuera-de-plazo";

// For a replacement that was not issued as the document's.
Warnings warnings_of_replacement(const Figures& document, const Figures& replacement);

// Only for the types on whose deadline MH's texts agree.
Warnings warnings_of_lateness(const Figures& document, Instant sealed_at, Instant now);

// For a document whose replacement, from a reissue, has its seal.
InvalidationRequest invalidation_of_reissued(const Issuer& issuer);

// For a document that doubles another of its sale. It names that one wherever MH takes a replacement.
InvalidationRequest invalidation_of_duplicate(const Issuer& issuer, const DocumentType& type);
std::string render_invalidation(const Issuer& issuer, const InvalidationRequest& request,
                                const InvalidationTarget& target, const GenerationCode& event_code, Instant now);
// The document that a rendered invalidation names.
GenerationCode invalidated_by(const Json& invalidation);

struct Listed {
  TypeCode type;
  GenerationCode generation_code;
};

struct ContingencyReport {
  std::string environment;  // "00" or "01".
  GenerationCode event_code;
  std::string establishment;
  Deferral deferral;
  Instant from;
  Instant to;  // MH wants it after `from`, so within the same second it is moved to the next.
  Instant now;
  std::vector<Listed> documents;
};

struct Declaration {
  Deferral deferral;
  std::string establishment;  // Empty for all.
};

[[nodiscard]] Checked<Declaration> read_contingency(const Json& body, const Issuer& issuer);
std::string render_contingency(const Issuer& issuer, const ContingencyReport& report);

}  // namespace sudte::fiscal
