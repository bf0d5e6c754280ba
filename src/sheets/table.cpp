#include "sheets/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sheets/cells/dates.hpp"
#include "sheets/cells/numbers.hpp"
#include "sheets/cells/values.hpp"
#include "sheets/cells/words.hpp"
#include "sheets/structure.hpp"

namespace sudte::sheets {
namespace {

// By the layout's order, since its columns are in one vector.
using CellsByColumn = std::map<const Column*, const Cell*>;

CellsByColumn cells_of(const GridRow& row, const HeadedGrid& source) {
  CellsByColumn cells;
  for (const Cell& cell : row.cells) {
    const auto found = source.columns.find(cell.column);
    // A dash for a price may be the accounting format's zero, so it is kept, to be refused.
    if (found != source.columns.end() && (found->second->is_price() || !is_placeholder(cell)))
      cells[found->second] = &cell;
  }
  return cells;
}

Habits habits_of(const HeadedGrid& source, const std::vector<const GridRow*>& rows, Date today) {
  Habits habits{today, source.grid.separator == ',', source.grid.counts_days_from_1904};
  for (const GridRow* row : rows) {
    for (const auto& [column, cell] : cells_of(*row, source)) {
      if (column->is_amount()) learn_from_number(*cell, habits);
      if (column->form == Form::kDate) learn_from_date(*cell, habits);
    }
  }
  return habits;
}

// Google Sheets separates with commas even where it writes a thousand as 1.000.
void warn_if_guessed(const Cell& cell, const Place& place, Habits habits, Remarks& remarks) {
  const auto number = number_in(cell, habits);
  habits.is_comma_separated = false;
  if (!number || number_in(cell, habits)) return;
  remarks.warn(place, "punto-decimal",
               cited(cell.text) + " se leyó con tres decimales. Si el punto separa los miles, quítelo.");
}

Values read_row(const CellsByColumn& cells, size_t row, const Habits& habits, Table& table) {
  const bool is_nit_or_dui = std::ranges::none_of(cells, [](const auto& entry) {
    return entry.first->pointer.ends_with("/document_type") &&
           !is_among(key_of(entry.second->text), "nit, dui, 36, 13");
  });
  Values values;
  for (const auto& [column, cell] : cells) {
    if (const Value* earlier = value_at(values, column->pointer)) {
      // A price with IVA and one without say the same. Beside either, a plain one could be the other.
      if (column->is_price() && !earlier->column->holds_vat) {
        table.remarks.fault(table.place(row, *column),
                            "La fila tiene dos precios. Deje uno, o ponga # delante del nombre de la otra columna.");
      }
      continue;
    }
    if (column->is_amount()) warn_if_guessed(*cell, table.place(row, *column), habits, table.remarks);
    auto value = value_in(*cell, *column, habits, is_nit_or_dui);
    const bool is_of_its_row = column->is_amount() && column->pointer.starts_with(kLine);
    if (cell->is_merged && is_of_its_row && column->pointer != kStatedTotal)
      value = fail(std::string("Está combinada con la de arriba, y no se sabe si vale para cada fila. Sepárelas."));
    // The districts have the names of the old municipalities, and not the codes of the new ones.
    if (column->name == "municipio" && all_digits(cell->text))
      value = fail(std::string("El código del municipio no basta. Agregue la columna «distrito»."));
    if (!value) table.remarks.fault(table.place(row, *column), value.error());
    values.push_back({column, std::move(value).value_or(Json()), row});
  }
  return values;
}

bool is_within(std::string_view inner, std::string_view outer) {
  return concat(inner, "/").starts_with(concat(outer, "/"));
}

// A step "0" is the one element of a list.
void put(Json& whole, std::string_view pointer, const Json& value) {
  const std::string_view step = pointer.substr(1, pointer.find('/', 1) - 1);
  const std::string_view rest = pointer.substr(step.size() + 1);
  Json part = step != "0" || whole.is_null() ? whole[step] : whole.elements().front();
  if (rest.empty()) {
    part = value;
  } else {
    put(part, rest, value);
  }
  if (step == "0") {
    whole = Json::Array{std::move(part)};
  } else {
    whole.set(step, std::move(part));
  }
}

// Some cells say by their content which of two members they are.
std::string pointer_of(const Value& value, const fiscal::Catalogs& catalogs) {
  const std::string& pointer = value.column->pointer;
  const std::string& text = value.json.text();
  if (value.column->form == Form::kDiscount && text.ends_with('%')) return pointer + "_percent";
  if (pointer.find("/activity") == std::string::npos) return pointer;
  const bool is_code = all_digits(text) || catalogs.find_named(fiscal::Catalog::kActivities, text) != nullptr;
  return concat(pointer.substr(0, pointer.rfind('/')), is_code ? "/activity_code" : "/activity");
}

}  // namespace

Place Table::place(size_t row, const Column& column) const {
  const auto found = letters.find(&column);
  return {row, std::string(column.name), found == letters.end() ? "" : found->second};
}

Place Table::place_of(std::string_view pointer, std::span<const Value> values, size_t row) const {
  if (pointer.empty() || pointer == kLine || pointer == "/items") return {row};
  if (pointer == "/customer") pointer = "/customer/name";
  const auto is_about = [&](const Column& column) {
    return is_within(column.pointer, pointer) || is_within(pointer, column.pointer) ||
           pointer == column.pointer + "_percent";
  };
  for (const Value& value : values) {
    if (is_about(*value.column)) return place(value.row, *value.column);
  }
  for (const auto& [column, where] : letters) {
    if (is_about(*column)) return place(row, *column);
  }
  const auto column = std::ranges::find_if(layout->columns, is_about);
  return column == layout->columns.end() ? Place{row} : place(row, *column);
}

fiscal::Checked<Table> read_table(std::string_view bytes, const Layout& layout, Date today) {
  const auto source = find_table(bytes, layout);
  if (!source) return fail(fiscal::Faults{{"", source.error()}});
  Table table{&layout};
  for (const auto& [place, column] : source->columns) table.letters[column] = column_letters(place);
  check_columns(*source, layout, table.remarks);
  if (!missing_columns(*source, layout).empty()) return fail(table.remarks.faults());

  const std::vector<const GridRow*> rows = data_rows(*source, layout, table.remarks);
  if (rows.size() > Grid::kMostRows) return fail(fiscal::Faults{{"", std::string(kTooManyRows)}});
  if (rows.empty() && !table.remarks.has_faults())
    return fail(fiscal::Faults{{"", "La hoja no tiene ninguna fila con datos debajo de los nombres de las columnas."}});
  const Habits habits = habits_of(*source, rows, today);
  for (const GridRow* row : rows) table.rows.push_back(read_row(cells_of(*row, *source), row->number, habits, table));
  return table;
}

const Value* value_at(std::span<const Value> values, std::string_view pointer) {
  const auto found = std::ranges::find_if(values, [&](const Value& value) { return value.column->pointer == pointer; });
  return found == values.end() ? nullptr : &*found;
}

Json members_of(std::span<const Value> values, std::string_view prefix, const fiscal::Catalogs& catalogs) {
  Json members = Json::object();
  for (const Value& value : values) {
    if (value.json.is_null() || value.column->pointer == kStatedTotal) continue;
    put(members, pointer_of(value, catalogs).substr(prefix.size()), value.json);
    if (value.column->holds_vat) members.set("price_includes_vat", *value.column->holds_vat);
  }
  return members;
}

}  // namespace sudte::sheets
