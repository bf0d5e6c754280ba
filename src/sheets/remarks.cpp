#include "sheets/remarks.hpp"

#include <array>

#include "base/text.hpp"

namespace sudte::sheets {

void Remarks::add(List& list, const Place& place, std::string_view code, std::string_view detail) {
  const std::string row = std::to_string(place.row);
  const std::string& name = place.column.empty() ? place.letters : place.column;
  const bool has_both = !place.column.empty() && !place.letters.empty();
  const std::string column = has_both ? concat(place.letters, " (", name, ")") : name;
  list.listed.try_emplace({place.row, place.letters.size(), place.letters, place.column, std::string(code)},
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

std::string in_words_of_a_sheet(std::string detail, const Layout& layout) {
  // In each message that has the first text, it and what follows give way to the second.
  constexpr auto kEndings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{" no está en el catálogo ", " no está en el catálogo de Hacienda. Revise cómo se escribe, o use su código."},
       {" exige su plazo", " exige su plazo, en días."},
       {" no lleva plazo", " no lleva plazo."},
       {" solo lleva street", " no lleva departamento ni distrito."},
       {" no tiene una tasa fija", " no tiene una tasa fija, y no se puede indicar en una hoja."},
       {" Use en issued_at", " Use una fecha de un mes abierto, o reabra ese."},
       {"Indique discount o", "Indique el descuento como importe o como porcentaje, no de las dos formas."}});
  for (const auto& [mark, ending] : kEndings) {
    if (const size_t at = detail.rfind(mark); at != std::string::npos) return concat(detail.substr(0, at), ending);
  }
  for (const Column& column : layout.columns) {
    const std::string member = column.pointer.substr(column.pointer.rfind('/') + 1);
    const size_t at = member.find('_') == std::string::npos ? std::string::npos : detail.find(member);
    if (at != std::string::npos) detail.replace(at, member.size(), concat("«", column.name, "»"));
  }
  return detail;
}

}  // namespace sudte::sheets
