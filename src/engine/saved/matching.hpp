#pragma once

#include "sheets/table.hpp"
#include "store/tables/saved.hpp"

// Which saved customer or product a row of a sheet is.
namespace sudte::engine {

struct SheetEntry {
  size_t index = 0;    // Among the table's rows.
  store::Saved given;  // With the members that the row has, and no id.
  // With another row, which is another customer or product.
  bool shares_number = false;
  bool shares_name = false;
};

// A row that repeats another is left out, and is a fault if they disagree.
std::vector<SheetEntry> entries_of(sheets::Table& table, store::SavedKind kind, const fiscal::Catalogs& catalogs);

struct EntryMatch {
  bool changes_nothing() const { return saved && saved->members == members; }

  std::optional<store::Saved> saved;  // Nothing if it is new.
  Json members;                       // As they are to be.
};

[[nodiscard]] fiscal::Checked<EntryMatch> match_entry(store::Connection& db, store::ScopeId scope,
                                                      const SheetEntry& entry, const fiscal::Catalogs& catalogs);

void add_faults(sheets::Table& table, const SheetEntry& entry, const fiscal::Faults& faults);

}  // namespace sudte::engine
