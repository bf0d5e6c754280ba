#include "store/tables/idempotency_keys.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

std::string is_pending_document(std::string_view id) {
  return concat("EXISTS (SELECT 1 FROM documents WHERE id = ", id, " AND status IN ", kPendingStatuses, ")");
}

KeyRecord read_key(Row& row) {
  KeyRecord record{row.blob(), row.text(), {row.text(), row.instant()}, row.instant()};
  if (!row.skip_null()) record.answer = {row.small_integer(), row.text(), row.flag(), unpack(row.blob())};
  return record;
}

}  // namespace

std::optional<KeyRecord> find_key(Connection& db, ScopeId scope, std::string_view name, Instant now) {
  auto record = db.one(
      "SELECT fingerprint, subject, owner, held_until, expires_at, status, location, encrypted, body "
      "FROM idempotency_keys WHERE scope = $1 AND name = $2",
      {scope, name}, read_key);
  const bool expired = record && record->expires_at <= now &&
                       db.number("SELECT 1 WHERE " + is_pending_document("$1"), {record->subject}) == 0;
  if (expired) record.reset();
  return record;
}

bool is_key_taken(Connection& db, ScopeId scope, std::string_view name, Instant now) {
  return !db.finds_none("SELECT 1 FROM idempotency_keys WHERE scope = $1 AND name = $2", {scope, name}) &&
         find_key(db, scope, name, now);
}

void insert_key(Connection& db, ScopeId scope, std::string_view name, const KeyRecord& record) {
  db.execute(
      "INSERT INTO idempotency_keys (scope, name, fingerprint, subject, owner, held_until, expires_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (scope, name) DO UPDATE SET fingerprint = $3, subject = $4, "
      "owner = $5, held_until = $6, expires_at = $7, status = NULL, body = NULL",
      {scope, name, Blob{record.fingerprint}, record.subject, record.hold.owner, record.hold.until, record.expires_at});
}

void hold_key(Connection& db, ScopeId scope, std::string_view name, const KeyHold& hold) {
  db.execute("UPDATE idempotency_keys SET owner = $3, held_until = $4 WHERE scope = $1 AND name = $2",
             {scope, name, hold.owner, hold.until});
}

bool store_answer(Connection& db, ScopeId scope, std::string_view name, std::string_view fingerprint,
                  const StoredAnswer& answer) {
  return db.changes_one(
      "UPDATE idempotency_keys SET owner = '', status = $4, location = $5, encrypted = $6, body = $7 "
      "WHERE scope = $1 AND name = $2 AND fingerprint = $3 AND status IS NULL",
      {scope, name, Blob{fingerprint}, answer.status, answer.location, answer.encrypted, Blob{pack(answer.body)}});
}

int64_t delete_expired_keys(Connection& db, Instant now, int64_t limit) {
  return db.change(concat("WITH expired AS MATERIALIZED (SELECT scope, name FROM idempotency_keys k "
                          "WHERE expires_at <= $1 AND NOT ",
                          is_pending_document("k.subject"), " ORDER BY expires_at LIMIT $2", db.skip_locked(),
                          ") DELETE FROM idempotency_keys WHERE (scope, name) IN (SELECT scope, name FROM expired)"),
                   {now, limit});
}

}  // namespace sudte::store
