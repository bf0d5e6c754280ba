#include "store/sql/upgrade_2.hpp"

#include "fiscal/importing/interpretation.hpp"
#include "fiscal/payload.hpp"
#include "store/search/keys.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/awaited_links.hpp"
#include "store/tables/document_json.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

constexpr int64_t kDocumentsPerUpgradePage = 200;

// As stored, so that damage to one spoils no other.
struct FormatOneRevision {
  int number = 0;
  std::string summary;
  std::string packed_payload;
};

struct FormatOneDocument {
  int64_t serial = 0;
  DocumentId id;
  std::string state;
  FormatOneRevision current;
  ScopeId scope{};
  TypeCode type;
};

FormatOneRevision read_format_one_revision(Row& row) { return {row.small_integer(), row.text(), row.blob()}; }

// With a join, PostgreSQL may read all the revisions for each page.
std::vector<FormatOneDocument> format_one_page(Connection& db, int64_t after_serial) {
  return db.all(
      "SELECT serial, id, state, revision, summary, "
      "(SELECT payload FROM revisions WHERE document_id = d.id AND revision = d.revision), scope, type "
      "FROM documents d WHERE serial > $1 ORDER BY serial LIMIT $2",
      {after_serial, kDocumentsPerUpgradePage}, [](Row& row) {
        return FormatOneDocument{row.integer(), row.as<DocumentId>(), row.text(), read_format_one_revision(row),
                                 row.scope(),   row.as<TypeCode>()};
      });
}

// A damaged record must not keep all the others from opening. `sudte verify` reports it.
template <class Read>
std::optional<std::invoke_result_t<Read>> unless_damaged(Read read) try {
  return read();
} catch (const Unavailable&) {
  return std::nullopt;
}

std::optional<Summary> summary_with_customer(const FormatOneRevision& revision) {
  auto summary = unless_damaged([&] { return decode_summary(revision.summary); });
  auto payload = unless_damaged([&] { return parse_stored(unpack(revision.packed_payload)); });
  if (!summary || !payload) return summary;
  if (const auto figures = fiscal::figures_of(std::move(*payload)); figures && figures->customer) {
    summary->customer_number = figures->customer->document_number;
    summary->customer_nrc = figures->customer->nrc;
  }
  return summary;
}

void upgrade_revisions(Connection& db, const DocumentId& id) {
  for (const FormatOneRevision& revision : db.all(
           "SELECT revision, summary, payload FROM revisions WHERE document_id = $1", {id}, read_format_one_revision)) {
    const auto summary = summary_with_customer(revision);
    if (!summary) continue;
    db.execute("UPDATE revisions SET summary = $3 WHERE document_id = $1 AND revision = $2",
               {id, revision.number, encode(*summary)});
  }
}

// A note on a document that was issued elsewhere must count against it, should that be imported.
void await_unknown_originals(Connection& db, const FormatOneDocument& document) {
  const fiscal::DocumentType* type = fiscal::find_current(document.type);
  if (!type || !type->abilities.relating.adjusts) return;
  const auto figures =
      unless_damaged([&] { return fiscal::figures_of(parse_stored(unpack(document.current.packed_payload))); });
  if (!figures || !*figures) return;
  for (const GenerationCode& code : fiscal::originals_named_by(**figures)) {
    if (!is_code_taken(db, code)) await_original(db, document.scope, code, {document.id, true});
  }
}

void upgrade_document(Connection& db, const FormatOneDocument& document) {
  const auto state = unless_damaged([&] { return decode_state(document.state); });
  const auto summary = summary_with_customer(document.current);
  if (!state || !summary) return;
  await_unknown_originals(db, document);
  db.execute(
      "UPDATE documents SET summary = $2, number = $3, customer_number = $4, customer_nrc = $5, seal = $6 "
      "WHERE serial = $1",
      {document.serial, encode(*summary), number_key(summary->control_number),
       or_null(identity_key(summary->customer_number)), or_null(nrc_key(summary->customer_nrc)),
       or_null(seal_key(state->seal))});
  // If MH turns out to have sealed an earlier revision, the document takes that one's summary again.
  if (!lifecycle::is_sealed(state->status)) upgrade_revisions(db, document.id);
}

void date_invalidations_between(Connection& db, int64_t first_serial, int64_t last_serial) {
  struct Stored {
    DocumentId document_id;
    int64_t event = 0;
    ScopeId scope{};
    std::string packed_payload;
  };
  const auto events = db.all(
      "SELECT d.id, i.event, d.scope, i.payload FROM documents d JOIN invalidations i ON i.document_id = d.id "
      "WHERE d.serial >= $1 AND d.serial <= $2",
      {first_serial, last_serial},
      [](Row& row) { return Stored{row.as<DocumentId>(), row.integer(), row.scope(), row.blob()}; });
  for (const Stored& stored : events) {
    const auto date =
        unless_damaged([&] { return fiscal::invalidation_date_of(parse_stored(unpack(stored.packed_payload))); });
    db.execute("UPDATE invalidations SET scope = $3, dated_on = $4 WHERE document_id = $1 AND event = $2",
               {stored.document_id, stored.event, stored.scope, date.value_or("")});
  }
}

}  // namespace

void finish_upgrade_to_2(Connection& db) {
  // Reading a page of long payloads takes longer than a server's transaction may idle.
  if (db.dialect() == Dialect::kPostgres) db.change("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  for (auto page = format_one_page(db, 0); !page.empty(); page = format_one_page(db, page.back().serial)) {
    for (const FormatOneDocument& document : page) upgrade_document(db, document);
    date_invalidations_between(db, page.front().serial, page.back().serial);
  }
}

}  // namespace sudte::store
