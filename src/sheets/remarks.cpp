#include "sheets/remarks.hpp"

#include "base/text.hpp"

namespace sudte::sheets {

void Remarks::add(List& list, const Place& place, std::string_view code, std::string_view detail) {
  const std::string row = std::to_string(place.row);
  const std::string& name = place.column.empty() ? place.letters : place.column;
  const bool has_both = !place.column.empty() && !place.letters.empty();
  const std::string column = has_both ? concat(place.letters, " (", name, ")") : name;
  list.listed.try_emplace(
      {place.row, place.letters.size(), place.letters, place.column, std::string(code)},
      fiscal::Warning{std::string(code), concat("/", row, name.empty() ? "" : "/", name),
                      concat("Fila ", row, name.empty() ? "" : ", columna ", column, ": ", detail)});
  if (list.listed.size() <= kMostListed) return;
  list.listed.erase(std::prev(list.listed.end()));
  list.has_more = true;
}

fiscal::Warnings Remarks::all_of(const List& list, std::string_view noun) {
  fiscal::Warnings all;
  for (const auto& [place, remark] : list.listed) all.push_back(remark);
  if (list.has_more) all.push_back({"hay-mas", "", concat("Hay más ", noun, ". Aquí están los primeros 1,000.")});
  return all;
}

fiscal::Faults Remarks::faults() const {
  fiscal::Faults faults;
  for (fiscal::Warning& each : all_of(faults_, "errores")) faults.push_back({each.pointer, std::move(each.detail)});
  return faults;
}

fiscal::Warnings Remarks::warnings() const { return all_of(warnings_, "avisos"); }

std::string without_api_words(std::string detail) {
  for (size_t open = detail.find(" ("); open != std::string::npos; open = detail.find(" (", open)) {
    const size_t close = detail.find(')', open);
    const std::string aside = close == std::string::npos ? "" : detail.substr(open, close + 1 - open);
    if (aside.find('`') != std::string::npos || aside.starts_with(" (CAT-")) {
      detail.erase(open, aside.size());
    } else {
      ++open;
    }
  }
  return detail;
}

}  // namespace sudte::sheets
