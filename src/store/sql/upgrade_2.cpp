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

struct FormatOneRevision {
  int64_t serial = 0;
  DocumentId document_id;
  std::string state;
  int revision = 0;
  std::string summary;
  std::string packed_payload;
  ScopeId scope{};
};

std::vector<FormatOneRevision> revisions_between(Connection& db, int64_t after_serial, int64_t last_serial) {
  return db.all(
      "SELECT d.serial, d.id, d.state, r.revision, r.summary, r.payload, d.scope "
      "FROM documents d JOIN revisions r ON r.document_id = d.id WHERE d.serial > $1 AND d.serial <= $2",
      {after_serial, last_serial}, [](Row& row) {
        return FormatOneRevision{row.integer(), row.as<DocumentId>(), row.text(), row.small_integer(),
                                 row.text(),    row.blob(),           row.scope()};
      });
}

// A damaged record must not keep all the others from opening. `sudte verify` reports it.
template <class Read>
std::optional<std::invoke_result_t<Read>> unless_damaged(Read read) try {
  return read();
} catch (const Unavailable&) {
  return std::nullopt;
}

std::optional<fiscal::Figures> figures_in_payload(std::string_view packed) {
  auto figures = unless_damaged([&] { return fiscal::figures_of(parse_stored(unpack(packed))); });
  return figures && *figures ? std::optional(std::move(**figures)) : std::nullopt;
}

void await_unknown_originals(Connection& db, const FormatOneRevision& stored, const fiscal::Figures& figures) {
  for (const GenerationCode& code : fiscal::originals_named_by(figures)) {
    if (is_code_taken(db, code)) continue;
    await_original(db, stored.scope, code, {stored.document_id, figures.type->abilities.relating.adjusts});
  }
}

void upgrade_revision(Connection& db, const FormatOneRevision& stored) {
  auto record = unless_damaged([&] { return std::pair(decode_state(stored.state), decode_summary(stored.summary)); });
  if (!record) return;
  auto& [state, summary] = *record;
  const auto figures = figures_in_payload(stored.packed_payload);
  if (figures && figures->customer) {
    summary.customer_number = figures->customer->document_number;
    summary.customer_nrc = figures->customer->nrc;
  }
  // If MH turns out to have sealed an earlier revision, the document takes that one's summary again.
  if (!lifecycle::is_sealed(state.status)) {
    db.execute("UPDATE revisions SET summary = $3 WHERE document_id = $1 AND revision = $2",
               {stored.document_id, stored.revision, encode(summary)});
  }
  if (stored.revision != state.revision) return;
  if (figures) await_unknown_originals(db, stored, *figures);
  db.execute(
      "UPDATE documents SET summary = $2, number = $3, customer_number = $4, customer_nrc = $5, seal = $6 "
      "WHERE serial = $1",
      {stored.serial, encode(summary), number_key(summary.control_number),
       or_null(identity_key(summary.customer_number)), or_null(nrc_key(summary.customer_nrc)),
       or_null(seal_key(state.seal))});
}

void date_invalidations_between(Connection& db, int64_t after_serial, int64_t last_serial) {
  struct Stored {
    DocumentId document_id;
    int64_t event = 0;
    ScopeId scope{};
    std::string packed_payload;
  };
  const auto events = db.all(
      "SELECT d.id, i.event, d.scope, i.payload FROM documents d JOIN invalidations i ON i.document_id = d.id "
      "WHERE d.serial > $1 AND d.serial <= $2",
      {after_serial, last_serial},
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
  const int64_t newest = db.number("SELECT MAX(serial) FROM documents", {});
  for (int64_t after = 0; after < newest; after += kDocumentsPerUpgradePage) {
    for (const FormatOneRevision& revision : revisions_between(db, after, after + kDocumentsPerUpgradePage)) {
      upgrade_revision(db, revision);
    }
    date_invalidations_between(db, after, after + kDocumentsPerUpgradePage);
  }
}

}  // namespace sudte::store
