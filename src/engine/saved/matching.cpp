#include "engine/saved/matching.hpp"

#include <map>

#include "base/text.hpp"
#include "engine/saved/directory.hpp"

namespace sudte::engine {
namespace {

std::string number_key_of(const Saved& saved) { return store::saved_number_key(saved.kind, saved.number()); }

// Equal for two rows that are one customer or product. See are_one().
std::string identity_of_row(const Saved& given) {
  std::string number = number_key_of(given);
  if (given.kind == SavedKind::kProduct && !number.empty()) return number;
  return concat(number, "\t", store::saved_name_key(given.name()), "\t",
                store::saved_name_key(given.members["trade_name"].text()));
}

std::vector<Saved> candidates_for(store::Connection& db, store::ScopeId scope, const SheetEntry& entry) {
  const Saved& given = entry.given;
  std::vector<Saved> found = store::saved_with_number(db, scope, given.kind, given.number());
  const bool has_the_number = !found.empty();
  if (!has_the_number && (given.number().empty() || !entry.shares_name)) {
    found = store::saved_with_name(db, scope, given.kind, given.name());
    // One with another number is someone else.
    if (!given.number().empty() || entry.shares_name)
      std::erase_if(found, [](const Saved& each) { return !each.number().empty(); });
  }
  // Where several share a number or a name, the row is the one with the same names.
  const bool is_shared = has_the_number ? entry.shares_number : entry.shares_name;
  if (is_shared || (found.size() > 1 && !given.name().empty()))
    std::erase_if(found, [&](const Saved& each) { return !are_one(each, given); });
  return found;
}

}  // namespace

std::vector<SheetEntry> entries_of(sheets::Table& table, SavedKind kind, const fiscal::Catalogs& catalogs) {
  std::vector<SheetEntry> entries;
  std::map<std::string, size_t> places;
  std::map<std::string, int> numbers;
  std::map<std::string, int> names;
  for (size_t index = 0; index < table.rows.size(); ++index) {
    const Saved given{.kind = kind, .members = sheets::members_of(table.rows[index], "", catalogs)};
    const bool is_named = !given.name().empty() || !given.number().empty();
    const size_t place =
        is_named ? places.try_emplace(identity_of_row(given), entries.size()).first->second : entries.size();
    if (place == entries.size()) {
      entries.push_back({index, given});
      ++numbers[number_key_of(given)];
      ++names[store::saved_name_key(given.name())];
    } else if (entries[place].given.members != given.members) {
      const size_t first_row = table.rows[entries[place].index].front().row;
      table.remarks.fault({table.rows[index].front().row},
                          concat("Es el mismo ", kind == SavedKind::kCustomer ? "cliente" : "producto", " de la fila ",
                                 std::to_string(first_row), ", con otros datos. Deje solo una, o distíngalos."));
    }
  }
  for (SheetEntry& entry : entries) {
    entry.shares_number = numbers[number_key_of(entry.given)] > 1;
    entry.shares_name = names[store::saved_name_key(entry.given.name())] > 1;
  }
  return entries;
}

fiscal::Checked<EntryMatch> match_entry(store::Connection& db, store::ScopeId scope, const SheetEntry& entry,
                                        const fiscal::Catalogs& catalogs) {
  std::vector<Saved> found = candidates_for(db, scope, entry);
  if (found.size() > 1)
    return fail(fiscal::Faults{{"", "Coincide con varios de los guardados. Cámbielo en la lista."}});
  Json members = entry.given.members;
  // The saved code has its zeros.
  if (!found.empty() && !found.front().number().empty()) members.erase("code");
  if (!found.empty()) members = fiscal::overridden(found.front().members, members, fiscal::Blanks::kKeep);
  return fiscal::read_saved(entry.given.kind, members, catalogs).map([&](Json read) {
    return EntryMatch{found.empty() ? std::nullopt : std::optional(std::move(found.front())), std::move(read)};
  });
}

void add_faults(sheets::Table& table, const SheetEntry& entry, const fiscal::Faults& faults) {
  const sheets::Values& row = table.rows[entry.index];
  for (const fiscal::Fault& fault : faults) {
    table.remarks.fault(table.place_of(fault.pointer, row, row.front().row), sheets::without_api_words(fault.detail));
  }
}

}  // namespace sudte::engine
