#include "fiscal/catalogs/table.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

struct Lengths {
  size_t min = 1;
  size_t max = 1;

  bool admit(size_t length) const { return length >= min && length <= max; }
  std::string text() const {
    return min == max ? std::to_string(min) : concat(std::to_string(min), " to ", std::to_string(max));
  }
};

std::string_view without_leading_zeros(std::string_view code) {
  while (code.size() > 1 && code.front() == '0') code.remove_prefix(1);
  return code;
}

std::string row_key(std::string_view code, std::string_view department) {
  return concat(without_leading_zeros(department), "/", upper_case(without_leading_zeros(code)));
}

// Names are copied into documents, so they must fit the fields that take them.
Lengths name_lengths(Catalog catalog) {
  if (catalog == Catalog::kActivities) return {5, 150};
  if (catalog == Catalog::kCountries) return {3, 50};
  return {1, catalog == Catalog::kIncoterms ? 150U : 300U};
}

Result<std::string> code_cell(const CatalogTable& table, const std::string& column, std::string_view given) {
  Lengths lengths{SIZE_MAX, table.catalog == Catalog::kActivities ? 6U : 0U};
  bool numeric = true;
  for (const Json& row : table.rows) {
    const std::string& code = row[column].text();
    lengths = {std::min(lengths.min, code.size()), std::max(lengths.max, code.size())};
    numeric = numeric && all_digits(code);
  }
  std::string code = upper_case(all_digits(given) ? without_leading_zeros(given) : given);
  if (all_digits(code) && code.size() < lengths.min) code.insert(0, lengths.min - code.size(), '0');
  const bool plain = code.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.-") == std::string::npos;
  if (plain && code != "0" && lengths.admit(code.size()) && (!numeric || all_digits(code))) return code;
  return failure(concat("its ", column, " must have ", lengths.text(), numeric ? " digits" : " characters", ", like ",
                        table.rows.front()[column].text()));
}

Result<std::string> name_cell(Catalog catalog, const std::string& given) {
  if (has_control_character(given)) return failure("its name holds a line break or a tab: is a quote left open?");
  const Lengths lengths = name_lengths(catalog);
  if (lengths.admit(character_count(given))) return given;
  return failure(concat("its name must have ", lengths.text(), " characters"));
}

Result<std::string> rate_cell(const std::string& column, std::string given) {
  if (given.empty()) return given;
  std::ranges::replace(given, ',', '.');
  const auto rate = Decimal::parse(given);
  if (rate && !rate->is_negative() && *rate <= Decimal(100)) return rate->text();
  return failure(concat("its ", column, " must be a number from 0 to 100"));
}

Result<std::string> checked_cell(const CatalogTable& table, const std::string& column, const std::string& given) {
  if (column == "name") return name_cell(table.catalog, given);
  if (column == "percent" || column == "per_unit") return rate_cell(column, given);
  if (column != "section") return code_cell(table, column, given);
  std::string section = lower_case(given);
  if (section == "summary" || section == "body" || section == "informative") return section;
  return failure("its section must be summary, body or informative");
}

}  // namespace

const Json* CatalogTable::find(std::string_view code, std::string_view department) const {
  const auto found = positions.find(row_key(code, department));
  return found == positions.end() ? nullptr : &rows[found->second];
}

void CatalogTable::put(Json row) {
  const auto [entry, added] = positions.emplace(row_key(row["code"].text(), row["department"].text()), rows.size());
  if (added) {
    rows.emplace_back();
    folded_names.emplace_back();
  }
  folded_names[entry->second] = folded(row["name"].text());
  rows[entry->second] = std::move(row);
}

Result<Json> CatalogTable::normalised(const Json& given) const {
  const Json& model = rows.front();
  const Json* overridden = find(given["code"].text(), model.find("department") ? given["department"].text() : "");
  Json row;
  for (const auto& [column, example] : model.members()) {
    const Json& source = overridden && !given.find(column) ? *overridden : given;
    auto cell = checked_cell(*this, column, source[column].text());
    if (!cell) return failure(concat("the row with code \"", given["code"].text(), "\": ", cell.error().message));
    row.add(column, std::move(*cell));
  }
  return row;
}

}  // namespace sudte::fiscal
