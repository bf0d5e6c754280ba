#include "store/tables/revisions.hpp"

#include "fiscal/payload.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

Signed select_signed(Connection& db, std::string_view sql, Params params) {
  auto found = db.one(sql, params, [](Row& row) { return Signed{unpack(row.blob()), row.blob()}; });
  if (!found) throw Unavailable("a document's payload is missing");
  return std::move(*found);
}

}  // namespace

void insert_revision(Connection& db, const Document& document, std::string_view payload,
                     const std::optional<Sequence>& drawn) {
  const Param none(std::nullopt);
  db.execute(
      "INSERT INTO revisions (document_id, revision, scope, year, series, number, summary, payload) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
      {document.id, document.state.revision, document.scope, drawn ? Param(drawn->year) : none,
       drawn ? Param(drawn->series) : none, drawn ? Param(drawn->last_number) : none, encode(document.summary),
       Blob{pack(payload)}});
}

Summary revision_summary(Connection& db, const DocumentId& document_id, int revision) {
  return decode_summary(db.one("SELECT summary FROM revisions WHERE document_id = $1 AND revision = $2",
                               {document_id, revision}, &Row::text)
                            .value_or(""));
}

void insert_signature(Connection& db, const Document& document, std::string_view signature) {
  insert_signature(db, document.id, document.state.revision, document.version, signature);
}

void insert_signature(Connection& db, const DocumentId& document_id, int revision, int64_t version,
                      std::string_view signature) {
  db.execute("INSERT INTO signatures (document_id, revision, version, signature) VALUES ($1, $2, $3, $4)",
             {document_id, revision, version, Blob{signature}});
}

Signed signed_revision(Connection& db, const Document& document) {
  db.finish_side_jobs();
  return select_signed(db,
                       "SELECT payload, (SELECT signature FROM signatures WHERE document_id = $1 AND revision = $2 "
                       "ORDER BY version DESC LIMIT 1) FROM revisions WHERE document_id = $1 AND revision = $2",
                       {document.id, document.state.revision});
}

size_t payload_bytes(Connection& db, const Document& document) {
  return unpacked_size(db.one("SELECT SUBSTR(payload, 1, 32) FROM revisions WHERE document_id = $1 AND revision = $2",
                              {document.id, document.state.revision}, &Row::blob)
                           .value_or(""));
}

void keep_links(Connection& db, const Document& document) {
  db.execute(
      "INSERT INTO links (document_id, revision, original_id, adjusts) "
      "SELECT document_id, revision + 1, original_id, adjusts FROM links WHERE document_id = $1 AND revision = $2",
      {document.id, document.state.revision - 1});
}

void insert_link(Connection& db, const Document& document, const DocumentId& original_id, bool adjusts) {
  db.execute("INSERT INTO links (document_id, revision, original_id, adjusts) VALUES ($1, $2, $3, $4)",
             {document.id, document.state.revision, original_id, adjusts});
}

std::vector<Document> originals_of(Connection& db, const Document& document) {
  return select_documents(db, "JOIN links l ON l.original_id = d.id WHERE l.document_id = $1 AND l.revision = $2",
                          {document.id, document.state.revision});
}

std::vector<Document> referrers_of(Connection& db, const DocumentId& original_id, bool adjusting) {
  return select_documents(db,
                          "JOIN links l ON l.document_id = d.id AND l.revision = d.revision "
                          "WHERE l.original_id = $1 AND l.adjusts = $2 ORDER BY d.serial + 0",
                          {original_id, adjusting});
}

void insert_invalidation(Connection& db, const Document& document, const Signed& event) {
  const lifecycle::Invalidation& invalidation = *document.state.invalidation;
  db.execute(
      "INSERT INTO invalidations (document_id, event, generation_code, payload, signature, scope, dated_on) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {document.id, invalidation.event, invalidation.generation_code, Blob{pack(event.payload)}, Blob{event.signature},
       document.scope, fiscal::invalidation_date_of(parse_stored(event.payload))});
}

Signed signed_invalidation(Connection& db, const Document& document) {
  return select_signed(db, "SELECT payload, signature FROM invalidations WHERE document_id = $1 AND event = $2",
                       {document.id, document.state.invalidation->event});
}

}  // namespace sudte::store
