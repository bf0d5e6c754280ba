#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fiscal/saved/members.hpp"
#include "store/sql/connection.hpp"
#include "store/sql/page.hpp"

// Saved customers and products.
namespace sudte::store {

using SavedId = Identifier<struct SavedForm>;
using fiscal::SavedKind;

struct Saved {
  // A customer's name or a product's description.
  const std::string& name() const { return members[kind == SavedKind::kCustomer ? "name" : "description"].text(); }
  // A customer's document number or a product's code. It may be empty.
  const std::string& number() const {
    return members[kind == SavedKind::kCustomer ? "document_number" : "code"].text();
  }

  SavedId id;
  SavedKind kind{};
  Json members;
  Instant created_at;
  std::optional<Instant> archived_at;
};

// The spellings that names and numbers are compared in. They are part of the stored format. A code of digits alone has
// no leading zeros, since spreadsheets drop them and barcode readers add one.
std::string saved_name_key(std::string_view name);
std::string saved_number_key(SavedKind kind, std::string_view number);

void save(Connection& db, ScopeId scope, const Saved& saved);
std::optional<Saved> find_saved(Connection& db, ScopeId scope, SavedKind kind, const SavedId& id);
// Both leave out the archived ones.
std::vector<Saved> saved_with_number(Connection& db, ScopeId scope, SavedKind kind, std::string_view number);
std::vector<Saved> saved_with_name(Connection& db, ScopeId scope, SavedKind kind, std::string_view name);

// In the order of their ids, without the archived ones.
std::vector<Saved> saved_after(Connection& db, ScopeId scope, SavedKind kind, const SavedId& after, int64_t limit);

struct SavedFilter {
  SavedKind kind{};
  std::vector<std::string> words;
  std::string number;
  bool is_archived = false;
};

// By name. In a search, a number that is the first word comes first, and then the names that begin with it.
Page<Saved> list_saved(Connection& db, ScopeId scope, const SavedFilter& filter, const PageRequest& page);

}  // namespace sudte::store
