#pragma once

#include <string>

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "fiscal/importing/found.hpp"

namespace sudte::engine {

enum class ImportResult { kReceived, kImported, kDuplicate, kRefused };
inline constexpr auto kImportResultName = enum_names<ImportResult>("received", "imported", "duplicate", "refused");

// What became of one thing that a file held.
struct ImportRow {
  enum class Kind { kUnreadable, kDocument, kInvalidation, kReply, kChoices };

  // An export's own files are no documents, and are mentioned only if they are refused.
  bool is_shown() const { return kind != Kind::kChoices || result == ImportResult::kRefused; }

  ImportResult result = ImportResult::kRefused;
  std::string id;          // Of the document that it is, or that it concerns.
  std::string detail;      // Spanish.
  GenerationCode awaited;  // Set if it is kept until another file brings this document, or its seal.
  Kind kind = Kind::kUnreadable;
  std::string file;
  GenerationCode unsealed_event;  // Of an invalidation that a later file may show MH rejected.
};

inline constexpr std::string_view kInvalidationApplied = "Es una invalidación: su documento consta como invalidado.";
inline constexpr std::string_view kNotByItsIssuer =
    "La invalidación no es del emisor del documento, así que no se aplicó.";
inline constexpr std::string_view kReplyApplied = "Es la respuesta de Hacienda: su documento consta con sello.";
inline constexpr std::string_view kMonthNeedsAmending =
    "Su mes ya se cerró: revise si hay que modificar esa declaración.";

inline ImportRow refused_row(std::string detail) { return {.detail = std::move(detail)}; }
ImportRow waiting_invalidation_row(ImportResult result, const fiscal::FoundInvalidation& invalidation);
// `document_seal` is that of the document that it was applied to.
ImportRow applied_invalidation_row(ImportResult result, std::string id, const fiscal::FoundInvalidation& invalidation,
                                   std::string_view document_seal);
// All of them, as one row's detail.
std::string details_of(const fiscal::Warnings& warnings);

Json to_json(const ImportRow& row);

}  // namespace sudte::engine
