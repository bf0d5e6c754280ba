#include <map>

#include "engine/engine.hpp"
#include "engine/export/choices.hpp"
#include "engine/export/export.hpp"
#include "engine/export/parts.hpp"
#include "store/tables/imported_files.hpp"
#include "store/tables/received_lists.hpp"

namespace sudte::engine {
namespace {

// Its name sorts after "documents/" and "received/", so a folder is imported in the right order too.
constexpr std::string_view kChoicesFolder = "sudte-choices/";
constexpr int64_t kChoicesPerFile = 200;
constexpr int64_t kReceivedPerRead = 20;

ZipFile file_of_choices(const ExportedScope& scope, const std::string& name, const Json& lists) {
  const hacienda::Credential& credential = scope.tenant->credential;
  return {scope.path(kChoicesFolder, name), choices_file(credential.nit, credential.environment(), lists), scope.now};
}

// A file that brought several documents goes once, under the code of the first.
struct ReceivedFilesPart {
  ZipStep operator()(store::Connection& db) const {
    const store::ScopeId id = scope.tenant->scope;
    ZipStep step;
    ReceivedFilesPart rest = *this;
    for (size_t bytes = 0, read = 0; bytes < kBytesPerZipStep && read < kReceivedPerRead; ++read) {
      const store::ReceivedPage page = store::received_after(db, id, scope.month, false, rest.serial, 1);
      if (page.rows.empty()) return step;
      rest.serial = page.last_serial;
      const store::Received& received = page.rows.front();
      for (const auto& [digest, ending] :
           {std::pair(received.file, ".json"), std::pair(received.reply_file, "-reply.json"),
            std::pair(received.invalidation_file, "-invalidation.json")}) {
        // Asked again for the same document, as when this step is repeated, it gives the same answer.
        if (digest.empty() ||
            first_users->try_emplace(std::hash<std::string>()(digest), rest.serial).first->second != rest.serial)
          continue;
        if (digest == received.file && std::string_view(ending) != ".json") continue;
        step.files.push_back({scope.path("received/", concat(received.generation_code, ending)),
                              store::imported_file(db, id, digest), received.created_at});
        bytes += step.files.back().content.size();
      }
    }
    step.rest = std::move(rest);
    return step;
  }

  ExportedScope scope;
  int64_t serial = 0;
  std::shared_ptr<std::map<size_t, int64_t>> first_users = std::make_shared<std::map<size_t, int64_t>>();
};

ZipPart document_choices(const ExportedScope& scope, const store::DayCursor& cursor, int64_t number) {
  return [=](store::Connection& db) {
    store::DayCursor next = cursor;
    const std::vector<store::Document> documents =
        store::documents_after(db, scope.tenant->scope, next, scope.days.to, kChoicesPerFile);
    Json::Array entries;
    for (const store::Document& document : documents) {
      if (Json entry = choices_of(db, document); !entry.is_null()) entries.push_back(std::move(entry));
    }
    ZipStep step;
    if (!documents.empty()) step.rest = document_choices(scope, next, number + 1);
    if (entries.empty()) return step;
    step.files.push_back(file_of_choices(scope, numbered_name("documents", number, ".json"),
                                         Json::object({{"documents", std::move(entries)}})));
    return step;
  };
}

ZipPart received_choices(const ExportedScope& scope, int64_t serial, int64_t number) {
  return [=](store::Connection& db) -> ZipStep {
    const store::ReceivedPage page =
        store::received_after(db, scope.tenant->scope, scope.month, true, serial, kChoicesPerFile);
    if (page.rows.empty()) return {};
    Json::Array entries;
    for (const store::Received& received : page.rows) entries.push_back(choices_of(received));
    return {{file_of_choices(scope, numbered_name("received", number, ".json"),
                             Json::object({{"received", std::move(entries)}}))},
            received_choices(scope, page.last_serial, number + 1)};
  };
}

ZipPart scope_choices(const ExportedScope& scope) {
  return [=](store::Connection& db) -> ZipStep {
    const Json lists = choices_of_scope(db, scope.tenant->scope, scope.month);
    if (lists.is_null()) return {};
    return {{file_of_choices(scope, "settings.json", lists)}};
  };
}

}  // namespace

std::vector<ZipPart> parts_to_import(const ExportedScope& scope) {
  return {signed_files_part(scope.tenant->scope, scope.days, scope.path("documents/", ""),
                            scope.path(kRecordsFolder, "unsealed/")),
          ReceivedFilesPart{scope}, document_choices(scope, {scope.days.from}, 1), received_choices(scope, 0, 1),
          scope_choices(scope)};
}

}  // namespace sudte::engine
