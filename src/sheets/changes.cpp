#include "sheets/changes.hpp"

#include "base/text.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {
namespace {

// Each as its pointer, and what was there.
void find_changes(const Json& before, const Json& now, const std::string& pointer, fiscal::Faults& changes) {
  if (before == now) return;
  if (before.is_object() || now.is_object()) {
    for (const auto& [name, value] : before.members())
      find_changes(value, now[name], concat(pointer, "/", name), changes);
    for (const auto& [name, value] : now.members()) {
      if (!before.find(name)) find_changes({}, value, concat(pointer, "/", name), changes);
    }
  } else if (before.is_array() && before.elements().size() == now.elements().size()) {
    for (size_t at = 0; at < now.elements().size(); ++at)
      find_changes(before.elements()[at], now.elements()[at], concat(pointer, "/", std::to_string(at)), changes);
  } else if (pointer == "/items") {
    changes.push_back(
        {"/external_id", concat("Cambió el número de filas: eran ", std::to_string(before.elements().size()), ". ")});
  } else if (before.is_null()) {
    changes.push_back({pointer, "Cambió: antes no tenía nada. "});
  } else {
    // A choice is kept in the API's words, which would mean nothing here.
    const bool is_choice = !before.is_string() || pointer.ends_with("/tax_status") || pointer.ends_with("/kind") ||
                           pointer.ends_with("/condition");
    changes.push_back({pointer, is_choice ? "Cambió. " : concat("Cambió: antes decía ", cited(before.text()), ". ")});
  }
}

}  // namespace

void report_changes(Table& table, const SheetSale& sale, const Json& earlier, std::string_view consequence) {
  fiscal::Faults changes;
  if (!earlier.is_null()) find_changes(earlier, sale.said, "", changes);
  if (changes.empty()) changes.push_back({"/external_id", "Sus datos no son los del documento. "});
  for (const fiscal::Fault& change : changes)
    table.remarks.fault(place_in(table, sale, change.pointer), concat(change.detail, consequence));
}

}  // namespace sudte::sheets
