#include "store/tables/awaited_links.hpp"

namespace sudte::store {

void await_original(Connection& db, ScopeId scope, const GenerationCode& original, const Referrer& referrer) {
  db.execute(
      "INSERT INTO awaited_links (scope, original_code, document_id, adjusts) VALUES ($1, $2, $3, $4) "
      "ON CONFLICT DO NOTHING",
      {scope, original, referrer.id, referrer.adjusts});
}

void forget_awaited_links(Connection& db, const DocumentId& referrer) {
  db.execute("DELETE FROM awaited_links WHERE document_id = $1", {referrer});
}

void link_awaiting_documents(Connection& db, const Document& original) {
  db.execute(
      "INSERT INTO links (document_id, revision, original_id, adjusts) "
      "SELECT a.document_id, (SELECT revision FROM documents WHERE id = a.document_id), CAST($3 AS TEXT), a.adjusts "
      "FROM awaited_links a WHERE a.scope = $1 AND a.original_code = $2",
      {original.scope, original.generation_code, original.id});
  db.execute("DELETE FROM awaited_links WHERE scope = $1 AND original_code = $2",
             {original.scope, original.generation_code});
}

}  // namespace sudte::store
