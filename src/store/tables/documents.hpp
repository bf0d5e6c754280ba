#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/tables/document.hpp"

namespace sudte::store {

void insert_document(Connection& db, const Document& document, std::string_view id_space);
// Compare and set: stores `after` only if the row is still at the version of `before`.
[[nodiscard]] bool update_document(Connection& db, const Document& before, const Document& after);

// For an imported document, which came without them: its external_id, its metadata and what it replaces.
void set_callers_members(Connection& db, const Document& document);

// A generation code serves as `id`, so from then on use the document's own.
std::optional<Document> find_document(Connection& db, ScopeId scope, const DocumentId& id);
std::optional<Document> find_by_generation_code(Connection& db, ScopeId scope, const GenerationCode& code);
// For a link that names no account.
std::optional<Document> find_in_any_scope(Connection& db, const DocumentId& id);
// The code of the first sealed document that has that control number in that year.
std::optional<GenerationCode> first_with_number(Connection& db, ScopeId scope, const ControlNumber& number, int year);
// By a document of any scope.
bool is_code_taken(Connection& db, const GenerationCode& code);

// Both oldest first. A sale is the documents that replace one another or share an external_id, however far removed.
std::vector<Document> with_external_id(Connection& db, ScopeId scope, std::string_view external_id,
                                       std::string_view id_space);
std::vector<Document> documents_of_sale(Connection& db, const Document& document);

// For the other files of this folder: `tail` is what follows "FROM documents d".
std::vector<Document> select_documents(Connection& db, std::string_view tail, Params params);
std::optional<Document> select_document(Connection& db, std::string_view tail, Params params);
// The statuses of lifecycle::is_pending(), as an SQL list.
inline constexpr std::string_view kPendingStatuses = "('signed', 'sending', 'error', 'contingency')";

}  // namespace sudte::store
