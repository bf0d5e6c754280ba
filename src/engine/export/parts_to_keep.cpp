#include "engine/administration/audit_lists.hpp"
#include "engine/documents/view.hpp"
#include "engine/engine.hpp"
#include "engine/export/export.hpp"
#include "engine/export/parts.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/saved.hpp"
#include "store/upkeep/history.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kRecordsPerFile = 200;
constexpr int64_t kSavedPerFile = 2000;
constexpr size_t kLongestExportedTimeline =
    50;  // An outage may leave thousands of entries. The last ones have the verdict.

ZipFile records_file(const ExportedScope& scope, std::string_view stem, int64_t number, std::string lines) {
  return {scope.path(kRecordsFolder, numbered_name(stem, number, ".jsonl")), std::move(lines), scope.now};
}

ZipPart document_records(const ExportedScope& scope, const store::DayCursor& cursor, int64_t number) {
  return [=](store::Connection& db) -> ZipStep {
    store::DayCursor next = cursor;
    std::string lines;
    for (const store::Document& document :
         store::documents_after(db, scope.tenant->scope, next, scope.days.to, kRecordsPerFile)) {
      Json view = view_of(*scope.services, *scope.tenant, document);
      view.erase("download_url");
      Json::Array timeline;
      for (const store::TimelineEntry& entry :
           store::timeline_of(db, document.id, {.limit = kLongestExportedTimeline}).rows) {
        timeline.push_back(view_of(entry));
      }
      view.add("timeline", std::move(timeline));
      lines += view.dump() + "\n";
    }
    if (lines.empty()) return {};
    return {{records_file(scope, "documents", number, std::move(lines))}, document_records(scope, next, number + 1)};
  };
}

ZipPart contingency_events(const ExportedScope& scope, int64_t serial) {
  return [=](store::Connection& db) {
    constexpr int64_t kEventsPerRead = 5;
    ZipStep step;
    for (const store::ListedId& listed :
         store::contingency_event_ids(db, scope.tenant->scope, serial, kEventsPerRead)) {
      step.rest = contingency_events(scope, listed.serial);
      const store::ContingencyEvent event = store::find_contingency_event(db, GenerationCode(listed.id)).value();
      if (!local_date_text(event.created_at).starts_with(scope.month)) continue;
      const SignedFile file{event.id, store::signed_contingency_event(db, event.id), event.seal};
      step.files.push_back(
          {scope.path(kRecordsFolder, concat("contingencies/", event.id, ".json")), file.json(), event.created_at});
    }
    return step;
  };
}

ZipPart audit_records(const ExportedScope& scope, int64_t before, int64_t number) {
  return [=](store::Connection& db) -> ZipStep {
    constexpr size_t kEntriesPerFile = 1000;
    store::AuditFilter filter;
    if (const auto month = parse_month(scope.month)) {
      filter.from = local_midnight(*month / 1);
      filter.before = local_midnight((*month + std::chrono::months(1)) / 1);
    }
    const auto entries = store::list_audit(db, scope.tenant->scope, filter, {kEntriesPerFile, before}).rows;
    if (entries.empty()) return {};
    std::string lines;
    for (const store::AuditEntry& entry : entries) lines += view_of(entry).dump() + "\n";
    return {{records_file(scope, "audit", number, std::move(lines))},
            audit_records(scope, entries.back().serial, number + 1)};
  };
}

// Each line is a body for POST /v1/customers, or for POST /v1/products.
ZipPart saved_records(const ExportedScope& scope, store::SavedKind kind, const store::SavedId& after, int64_t number) {
  return [=](store::Connection& db) -> ZipStep {
    const std::vector<store::Saved> saved = store::saved_after(db, scope.tenant->scope, kind, after, kSavedPerFile);
    if (saved.empty()) return {};
    std::string lines;
    for (const store::Saved& each : saved) lines += each.members.dump() + "\n";
    return {
        {records_file(scope, kind == store::SavedKind::kCustomer ? "customers" : "products", number, std::move(lines))},
        saved_records(scope, kind, saved.back().id, number + 1)};
  };
}

}  // namespace

std::vector<ZipPart> parts_to_keep(const ExportedScope& scope) {
  return {document_records(scope, {scope.days.from}, 1), contingency_events(scope, 0),
          audit_records(scope, store::PageRequest().before, 1),
          saved_records(scope, store::SavedKind::kCustomer, {}, 1),
          saved_records(scope, store::SavedKind::kProduct, {}, 1)};
}

}  // namespace sudte::engine
