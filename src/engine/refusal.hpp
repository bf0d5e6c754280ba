#pragma once

#include <optional>
#include <string>

#include "fiscal/fault.hpp"
#include "store/tables/document.hpp"

namespace sudte::engine {

// A document that MH holds and a restored store does not.
struct UnknownSeal {
  GenerationCode generation_code;
  std::string seal;
};

// Why a request was not carried out. It has changed nothing, and has left its idempotency key free.
struct Refusal {
  enum class Kind {
    kNotFound,
    kInvalid,
    kDuplicate,
    kWrongStatus,
    kWindowClosed,
    kAlreadySealed,  // MH holds `unknown_seal` for this sale.
    kMonthClosed,
    kForbidden,
    kSuspended,
    kUnavailable,
    kKeyTaken,        // Another request bound the key first.
    kUnconfirmed,     // MH must first be asked about `document`. See documents/confirmation.hpp.
    kCodesUnchecked,  // Likewise, about the codes of a sale after a restore.
  };

  Kind kind = Kind::kUnavailable;
  std::string detail;  // Spanish.
  std::optional<store::Document> document;
  fiscal::Faults faults;
  std::optional<UnknownSeal> unknown_seal;
};

template <class T>
using Refusable = Result<T, Refusal>;
using Refused = tl::unexpected<Refusal>;

inline Refused refuse(Refusal::Kind kind, std::string detail, std::optional<store::Document> document = {}) {
  return fail(Refusal{kind, std::move(detail), std::move(document)});
}

inline Refused not_found(std::string_view what) {
  return refuse(Refusal::Kind::kNotFound, "No existe " + std::string(what) + " en esta cuenta y este ambiente.");
}

inline Refused forbidden(std::string detail) { return refuse(Refusal::Kind::kForbidden, std::move(detail)); }

inline Refused wrong_status(std::string detail, std::optional<store::Document> document = {}) {
  return refuse(Refusal::Kind::kWrongStatus, std::move(detail), std::move(document));
}

inline Refused invalid(fiscal::Faults faults) {
  return fail(Refusal{.kind = Refusal::Kind::kInvalid, .faults = std::move(faults)});
}

inline Refused invalid(std::string pointer, std::string detail) {
  return invalid(fiscal::Faults{{std::move(pointer), std::move(detail)}});
}

}  // namespace sudte::engine
