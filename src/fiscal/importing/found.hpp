#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/time.hpp"
#include "fiscal/figures.hpp"
#include "fiscal/warning.hpp"

// What a file that came from elsewhere can hold. Its texts have no NUL, and those that name something are short.
namespace sudte::fiscal {

struct Seal {
  bool empty() const { return text.empty(); }

  std::string text;
  std::optional<Instant> given_at;  // If MH's reply came with it.
};

// A document or an event, as it was sent to MH.
struct SignedCopy {
  // One file, from which read_dte_text() gives it again.
  std::string file() const;

  std::string environment;  // "00" or "01".
  GenerationCode generation_code;
  std::string payload;  // Compact. What the JWS holds, if there is one. A document's is one that figures_of() reads.
  std::string jws;      // Empty if there is none. It is never verified: only MH has the issuer's key.
  Seal seal;
};

// Who issues or receives a document.
struct Taxpayer {
  std::string number;  // A NIT or a DUI is digits alone.
  std::string nrc;
  std::string name;
  std::string email;
};

struct FoundDocument {
  const DocumentType* type = nullptr;
  SignedCopy copy;
  ControlNumber control_number;
  std::string establishment;  // Both empty unless the document names them in MH's form: M001, P001.
  std::string point_of_sale;
  Instant issued_at;
  Taxpayer issuer;
  Taxpayer receiver;
  Decimal taxed;  // Without IVA, and after the global discount.
  Decimal vat;
  Decimal total;
  bool is_declared = false;      // Its receiver lists it in an annex of the F-07.
  bool may_be_deferred = false;  // To one of the three following months.
  std::vector<GenerationCode> originals;
  Warnings warnings;
};

struct FoundInvalidation {
  SignedCopy copy;
  GenerationCode document_code;
  std::string document_seal;  // As the event cites it. Empty if it does not.
  Taxpayer issuer;
  Taxpayer receiver;  // Of the document.
  Instant made_at;
  int reason = 0;  // CAT-024.
  GenerationCode replacement_code;
};

// MH's reply, apart from what it answers. A rejection has no seal.
struct FoundReply {
  std::string environment;  // Empty if it does not say.
  GenerationCode generation_code;
  Seal seal;
};

struct Unreadable {
  std::string detail;  // Spanish.
};

inline constexpr std::string_view kRejectedInvalidation =
    "Es una invalidación que Hacienda rechazó, así que el documento sigue vigente.";
inline constexpr std::string_view kRejection = "Es una respuesta de rechazo de Hacienda, no un DTE.";

using Found = std::variant<Unreadable, FoundDocument, FoundInvalidation, FoundReply>;

}  // namespace sudte::fiscal
