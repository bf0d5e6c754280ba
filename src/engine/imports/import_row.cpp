#include "engine/imports/import_row.hpp"

#include "base/text.hpp"
#include "fiscal/importing/doubts.hpp"

namespace sudte::engine {

ImportRow waiting_invalidation_row(ImportResult result, const fiscal::FoundInvalidation& invalidation) {
  return {.result = result,
          .detail = concat("Es la invalidación del documento ", invalidation.document_code,
                           ", que aún no se ha importado. Se le aplicará cuando llegue."),
          .awaited = invalidation.document_code};
}

ImportRow applied_invalidation_row(ImportResult result, std::string id, const fiscal::FoundInvalidation& invalidation,
                                   std::string_view document_seal) {
  ImportRow row{result, std::move(id), std::string(kInvalidationApplied)};
  // Its seal may yet come in a later file, so only the document tells of a missing one.
  for (const fiscal::Warning& doubt : fiscal::doubts_about(invalidation, document_seal)) {
    if (doubt.code != fiscal::kUnsealedInvalidation) row.detail += concat(" ", doubt.detail);
  }
  return row;
}

std::string details_of(const fiscal::Warnings& warnings) {
  std::vector<std::string> details;
  for (const fiscal::Warning& warning : warnings) details.push_back(warning.detail);
  return joined(details, " ");
}

Json to_json(const ImportRow& row) {
  constexpr auto kKindName =
      enum_names<ImportRow::Kind>("unreadable", "document", "invalidation", "reply", "unreadable");
  return Json::object({{"file", Json::or_null(row.file)},
                       {"result", kImportResultName(row.result)},
                       {"id", Json::or_null(row.id)},
                       {"detail", Json::or_null(row.detail)},
                       {"kind", kKindName(row.kind)},
                       {"waiting", !row.awaited.empty() && row.id.empty()}});
}

}  // namespace sudte::engine
