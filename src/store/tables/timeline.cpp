#include "store/tables/timeline.hpp"

#include "store/sql/packing.hpp"

namespace sudte::store {

void append_to_timeline(Connection& db, const DocumentId& document_id, Instant now, std::string_view kind,
                        const Json& detail, std::string_view reply) {
  const std::string packed = reply.empty() ? "" : pack(reply);
  db.execute(
      "INSERT INTO timeline (document_id, position, created_at, kind, detail, reply) VALUES "
      "($1, COALESCE((SELECT MAX(position) FROM timeline WHERE document_id = $1), 0) + 1, $2, $3, $4, $5)",
      {document_id, now, kind, detail.dump(), reply.empty() ? Param(std::nullopt) : Param(Blob{packed})});
}

std::optional<Instant> last_in_timeline(Connection& db, const DocumentId& document_id, std::string_view kind) {
  return db.one("SELECT created_at FROM timeline WHERE document_id = $1 AND kind = $2 ORDER BY position DESC LIMIT 1",
                {document_id, kind}, &Row::instant);
}

Page<TimelineEntry> timeline_of(Connection& db, const DocumentId& document_id, const PageRequest& page) {
  return {db.all("SELECT position, created_at, kind, detail, reply FROM timeline "
                 "WHERE document_id = $1 AND position < $2 ORDER BY position DESC LIMIT $3",
                 {document_id, page.before, page.rows()},
                 [](Row& row) {
                   return TimelineEntry{row.integer(), row.instant(), row.text(), parse_stored(row.text()),
                                        row.skip_null() ? "" : unpack(row.blob())};
                 }),
          page};
}

}  // namespace sudte::store
