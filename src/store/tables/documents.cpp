#include "store/tables/documents.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "store/search/keys.hpp"
#include "store/tables/document_json.hpp"

namespace sudte::store {
namespace {

std::vector<DocumentId> ids_in(std::string_view list) {
  std::vector<DocumentId> ids;
  if (list.empty()) return ids;
  for (const std::string_view id : split(list, ' ')) ids.emplace_back(std::string(id));
  return ids;
}

Document read_document(Row& row) {
  return {row.as<DocumentId>(),
          row.scope(),
          row.as<TypeCode>(),
          row.text(),
          row.as<GenerationCode>(),
          row.text(),
          row.text(),
          row.as<DocumentId>(),
          row.as<ContingencyId>(),
          row.instant(),
          row.integer(),
          decode_state(row.text()),
          decode_summary(row.text()),
          ids_in(row.text()),
          row.flag() ? Origin::kImported : Origin::kIssued};
}

// The ids of the notes and returns of the document `d`, with spaces between them.
std::string adjustments_column(Dialect dialect) {
  constexpr std::string_view kFrom =
      "FROM links k WHERE k.original_id = d.id AND k.adjusts = 1 "
      "AND k.revision = (SELECT revision FROM documents WHERE id = k.document_id)";
  constexpr std::string_view kOrder = " ORDER BY (SELECT serial FROM documents WHERE id = k.document_id)";
  return dialect == Dialect::kSqlite
             ? concat("(SELECT group_concat(document_id, ' ') FROM (SELECT k.document_id ", kFrom, kOrder, "))")
             : concat("(SELECT string_agg(k.document_id, ' '", kOrder, ") ", kFrom, ")");
}

std::string search_text(const Document& document) {
  return folded(
      concat(document.summary.customer_name, " ", document.external_id, " ", document.summary.control_number));
}

bool needs_attention(const lifecycle::State& state) {
  return state.shown_attention() != lifecycle::Attention::kNone ||
         (state.status == lifecycle::Status::kRejected && state.live);
}

std::string_view invalidation_status(const lifecycle::State& state) {
  return state.invalidation ? lifecycle::kInvalidationStatusName(state.invalidation->status) : "";
}

std::string invalidation_asked_on(const lifecycle::State& state) {
  return state.invalidation && state.invalidation->asked_at ? local_date_text(*state.invalidation->asked_at) : "";
}

}  // namespace

std::vector<Document> select_documents(Connection& db, std::string_view tail, Params params) {
  return db.all(concat("SELECT d.id, d.scope, d.type, d.external_id, d.generation_code, d.establishment, "
                       "d.point_of_sale, d.replaces, d.contingency_id, d.created_at, d.version, d.state, d.summary, ",
                       adjustments_column(db.dialect()), ", d.imported FROM documents d ", tail),
                params, read_document);
}

std::optional<Document> select_document(Connection& db, std::string_view tail, Params params) {
  std::vector<Document> found = select_documents(db, tail, params);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void insert_document(Connection& db, const Document& document, std::string_view id_space) {
  const Summary& summary = document.summary;
  db.execute(
      "INSERT INTO documents (id, scope, type, external_id, id_space, generation_code, establishment, point_of_sale, "
      "replaces, contingency_id, created_at, version, state, status, revision, summary, issued_on, total_cents, "
      "search_text, released, event_id, needs_attention, number, customer_number, customer_nrc, seal, imported) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, '', '', $20, "
      "$21, $22, $23, $24, $25)",
      {document.id,
       document.scope,
       document.type,
       or_null(document.external_id),
       id_space,
       document.generation_code,
       document.establishment,
       document.point_of_sale,
       or_null(document.replaces),
       or_null(document.contingency_id),
       document.created_at,
       document.version,
       encode(document.state),
       lifecycle::kStatusName(document.state.status),
       document.state.revision,
       encode(summary),
       local_date_text(summary.issued_at),
       summary.total.cents(),
       search_text(document),
       needs_attention(document.state),
       number_key(summary.control_number),
       or_null(identity_key(summary.customer_number)),
       or_null(nrc_key(summary.customer_nrc)),
       or_null(seal_key(document.state.seal)),
       document.origin == Origin::kImported});
}

void set_callers_members(Connection& db, const Document& document) {
  db.execute(
      "UPDATE documents SET external_id = $2, replaces = $3, summary = $4, search_text = $5, version = version + 1 "
      "WHERE id = $1",
      {document.id, or_null(document.external_id), or_null(document.replaces), encode(document.summary),
       search_text(document)});
}

bool update_document(Connection& db, const Document& before, const Document& after) {
  const lifecycle::State& state = after.state;
  if (!db.changes_one("UPDATE documents SET version = $3, state = $4, status = $5, needs_attention = $6, seal = $7 "
                      "WHERE id = $1 AND version = $2",
                      {before.id, before.version, after.version, encode(state), lifecycle::kStatusName(state.status),
                       needs_attention(state), or_null(seal_key(state.seal))})) {
    return false;
  }
  // These seldom change, and naming a column rewrites its indexes.
  if (before.state.live != state.live) {
    db.execute("UPDATE documents SET released = $2 WHERE id = $1", {after.id, state.live ? DocumentId() : after.id});
  }
  if (before.contingency_id != after.contingency_id) {
    db.execute("UPDATE documents SET contingency_id = $2 WHERE id = $1", {after.id, after.contingency_id});
  }
  if (invalidation_status(before.state) != invalidation_status(state)) {
    db.execute("UPDATE documents SET invalidation = $2, invalidation_asked_on = $3 WHERE id = $1",
               {after.id, invalidation_status(state), or_null(invalidation_asked_on(state))});
  }
  if (before.state.revision != state.revision) {
    db.execute(
        "UPDATE documents SET revision = $2, summary = $3, issued_on = $4, total_cents = $5, search_text = $6, "
        "number = $7, customer_number = $8, customer_nrc = $9 WHERE id = $1",
        {after.id, state.revision, encode(after.summary), local_date_text(after.summary.issued_at),
         after.summary.total.cents(), search_text(after), number_key(after.summary.control_number),
         or_null(identity_key(after.summary.customer_number)), or_null(nrc_key(after.summary.customer_nrc))});
  }
  return true;
}

// "+ 0" keeps a planner that has no statistics from walking the scope's index.
std::optional<Document> find_document(Connection& db, ScopeId scope, const DocumentId& id) {
  if (const auto code = typed_generation_code(id)) return find_by_generation_code(db, scope, *code);
  return select_document(db, "WHERE d.id = $1 AND d.scope + 0 = $2", {id, scope});
}

std::optional<Document> find_by_generation_code(Connection& db, ScopeId scope, const GenerationCode& code) {
  return select_document(db, "WHERE d.generation_code = $1 AND d.scope + 0 = $2", {code, scope});
}

std::optional<Document> find_in_any_scope(Connection& db, const DocumentId& id) {
  return select_document(db, "WHERE d.id = $1", {id});
}

std::optional<GenerationCode> first_with_number(Connection& db, ScopeId scope, const ControlNumber& number, int year) {
  return db.one(
      "SELECT generation_code FROM documents WHERE scope = $1 AND number = $2 AND search_text LIKE $3 "
      "AND substr(issued_on, 1, 4) = $4 AND seal IS NOT NULL ORDER BY serial + 0 LIMIT 1",
      {scope, number_key(number), concat("% ", folded(number)), std::to_string(year)}, &Row::as<GenerationCode>);
}

bool is_code_taken(Connection& db, const GenerationCode& code) {
  return !db.finds_none("SELECT 1 FROM documents WHERE generation_code = $1", {code});
}

std::vector<Document> with_external_id(Connection& db, ScopeId scope, std::string_view external_id,
                                       std::string_view id_space) {
  if (db.finds_none("SELECT 1 FROM documents WHERE scope = $1 AND external_id = $2 AND id_space = $3",
                    {scope, external_id, id_space})) {
    return {};
  }
  return select_documents(db, "WHERE d.scope = $1 AND d.external_id = $2 AND d.id_space = $3 ORDER BY d.serial + 0",
                          {scope, external_id, id_space});
}

// One query for each kind of step, so that no planner can choose to scan.
std::vector<Document> documents_of_sale(Connection& db, const Document& document) {
  struct Member {
    DocumentId id;
    DocumentId replaces;
    std::string external_id;
    std::string id_space;
  };
  std::vector<Member> found;
  std::map<int64_t, DocumentId> ids;
  const auto add = [&](std::string_view condition, Params params) {
    db.visit(concat("SELECT serial, id, replaces, external_id, id_space FROM documents WHERE ", condition), params,
             [&](Row& row) {
               const int64_t serial = row.integer();
               Member member{row.as<DocumentId>(), row.as<DocumentId>(), row.text(), row.text()};
               if (ids.emplace(serial, member.id).second) found.push_back(std::move(member));
             });
  };
  add("id = $1", {document.id});
  std::set<std::pair<std::string, std::string>> external_ids;
  while (!found.empty()) {
    const Member member = std::move(found.back());
    found.pop_back();
    add("replaces = $1", {member.id});
    if (!member.replaces.empty()) add("id = $1", {member.replaces});
    if (!member.external_id.empty() && external_ids.emplace(member.external_id, member.id_space).second) {
      add("scope = $1 AND external_id = $2 AND id_space = $3", {document.scope, member.external_id, member.id_space});
    }
  }
  std::vector<Document> sale;
  sale.reserve(ids.size());
  for (const auto& [serial, id] : ids) sale.push_back(find_in_any_scope(db, id).value());
  return sale;
}

}  // namespace sudte::store
