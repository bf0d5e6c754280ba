#include "sheets/structure.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "fiscal/edit_distance.hpp"
#include "sheets/cells/numbers.hpp"
#include "sheets/cells/values.hpp"
#include "sheets/cells/words.hpp"

namespace sudte::sheets {
namespace {

constexpr std::string_view kHowToIgnore = " Si no debe leerse, ponga # delante de su nombre.";

std::span<const GridRow> rows_under_header(const HeadedGrid& table) {
  return std::span(table.grid.rows).subspan(table.header_index + 1);
}

const Cell* cell_at(const GridRow& row, size_t column) {
  const auto found = std::ranges::lower_bound(row.cells, column, {}, &Cell::column);
  return found != row.cells.end() && found->column == column ? &*found : nullptr;
}

const Column* column_at(const HeadedGrid& table, size_t place) {
  const auto found = table.columns.find(place);
  return found == table.columns.end() ? nullptr : found->second;
}

// By whether one of its cells is a number. The empty ones are left out.
std::map<size_t, bool> filled_columns(const HeadedGrid& table) {
  std::map<size_t, bool> filled;
  for (const GridRow& row : rows_under_header(table)) {
    for (const Cell& cell : row.cells) {
      if (column_at(table, cell.column) || filled[cell.column] || cell.kind == Cell::Kind::kDate) continue;
      Habits habits;
      learn_from_number(cell, habits);
      filled[cell.column] = cell.text.ends_with('%') || habits.has_decimal_comma || number_in(cell, habits).has_value();
    }
  }
  return filled;
}

void check_unknown(const Cell& heading, bool has_numbers, const Place& place, const Layout& layout, Remarks& remarks) {
  const std::string key = key_of(heading.text);
  if (heading.text.starts_with('#') || is_among(key, "n, no, num, item, linea, fila")) return;
  for (const Column& column : layout.columns) {
    if (!is_heading_of(column, key)) continue;
    remarks.fault(place, concat(cited(heading.text), " repite la columna «", column.name, "».", kHowToIgnore));
    return;
  }
  for (const Column& column : layout.columns) {
    const std::string own = key_of(column.name);
    if (fiscal::edit_distance(key, own) > std::min<size_t>(own.size() / 4, 2)) continue;
    remarks.fault(place, concat(cited(heading.text), " no se conoce. ¿Es «", column.name, "»?", kHowToIgnore));
    return;
  }
  const bool is_about_money = std::ranges::any_of(words_in(heading.text), [](const std::string& word) {
    return is_among(word, "iva, exento, exenta, gravado, gravada, retencion, percepcion, descuento");
  });
  if (layout.is_of_sales && (has_numbers || is_about_money)) {
    remarks.fault(place, concat(cited(heading.text), " no es una columna de la plantilla, y ",
                                has_numbers ? "tiene números." : "podría cambiar el importe.", kHowToIgnore));
    return;
  }
  remarks.warn(place, "columna-ignorada", cited(heading.text) + " no es una columna de la plantilla, y no se leyó.");
}

// It has nothing but amounts, and a label that says so or the last place. "Total Quartz" may be a product, and so may
// "Total" if it has a code. Where nothing else could be called so, the row may add up any column.
bool is_total_row(const GridRow& row, const HeadedGrid& table) {
  bool has_label = false;
  bool is_sure = false;
  bool has_other_numbers = false;
  for (const Cell& cell : row.cells) {
    const Column* column = column_at(table, cell.column);
    const std::string key = key_of(cell.text);
    const bool may_be_a_name = column != nullptr && column->form == Form::kText;
    const bool is_whole_label =
        is_among(key, "total, totales, subtotal, suma, sumas, total general, gran total, suma total, total a pagar");
    is_sure |= is_whole_label && !may_be_a_name;
    if (is_whole_label || (!may_be_a_name && (key.starts_with("total") || key.starts_with("subtotal")))) {
      has_label = true;
    } else if (column != nullptr && !column->is_amount()) {
      if (!all_digits(key)) return false;
      has_other_numbers = true;
    }
  }
  return has_other_numbers ? is_sure : has_label || &row == &table.grid.rows.back();
}

// A formula that was dragged down leaves its result in rows that are otherwise empty.
bool has_data(const GridRow& row, const HeadedGrid& table) {
  return std::ranges::any_of(row.cells, [&](const Cell& cell) {
    const Column* column = column_at(table, cell.column);
    return column != nullptr && column->pointer != kStatedTotal && !is_idle(cell);
  });
}

// Sorting a sheet together with its header leaves sales above it.
bool is_like_a_sale(const GridRow& row, const HeadedGrid& table) {
  const auto has = [&](std::string_view name, bool as_number) {
    return std::ranges::any_of(row.cells, [&](const Cell& cell) {
      const Column* column = column_at(table, cell.column);
      return column != nullptr && column->name == name && (!as_number || number_in(cell, {}).has_value());
    });
  };
  return has("venta", false) && (has("descripcion", false) || has("codigo", false)) && has("tipo", false) &&
         has("cantidad", true);
}

bool repeats_header(const GridRow& row, const HeadedGrid& table) {
  return std::ranges::equal(row.cells, table.header().cells, {}, &Cell::text, &Cell::text);
}

// A separator with no quotes around it moves the cells after it. If the last column may be empty, only the count of
// cells shows that.
std::optional<size_t> surplus_column(const GridRow& row, const HeadedGrid& table, const Layout& layout) {
  for (const Cell& cell : row.cells) {
    if (!cell_at(table.header(), cell.column)) return cell.column;
  }
  const Column* last = column_at(table, table.header().width - 1);
  const bool ends_required = last != nullptr && std::ranges::any_of(layout.required, [&](const auto& names) {
                               return names.front() == last->name;
                             });
  const bool has_shifted = table.grid.separator == ',' && row.width > table.header().width && !ends_required;
  return has_shifted ? std::optional(row.width - 1) : std::nullopt;
}

}  // namespace

void check_columns(const HeadedGrid& table, const Layout& layout, Remarks& remarks) {
  const size_t row = table.header().number;
  for (const std::string_view name : missing_columns(table, layout))
    remarks.fault({row, std::string(name)}, "Falta esta columna, que es obligatoria.");
  if (!table.unread_sheets.empty()) {
    remarks.warn({row}, "hoja-ignorada",
                 concat("Solo se leyó la hoja ", cited(table.grid.name), " del libro, y no ",
                        cited(joined(table.unread_sheets, ", ")), "."));
  }
  size_t checked = 0;
  for (const auto& [column, has_numbers] : filled_columns(table)) {
    const Cell* heading = cell_at(table.header(), column);
    if (!heading) continue;
    if (++checked > Remarks::kMostListed) {
      remarks.fault({row}, "La hoja tiene demasiadas columnas.");
      return;
    }
    check_unknown(*heading, has_numbers, {.row = row, .letters = column_letters(column)}, layout, remarks);
  }
}

std::vector<const GridRow*> data_rows(const HeadedGrid& table, const Layout& layout, Remarks& remarks) {
  for (const GridRow& row : std::span(table.grid.rows).first(table.header_index)) {
    if (is_like_a_sale(row, table))
      remarks.fault({row.number},
                    "Parece una venta, y está encima de los nombres de las columnas. Muévala, o bórrela.");
  }
  std::vector<const GridRow*> rows;
  for (const GridRow& row : rows_under_header(table)) {
    if (!has_data(row, table) || repeats_header(row, table)) continue;
    if (is_total_row(row, table)) {
      remarks.warn({row.number}, "fila-de-total", "Es una fila de totales, y no se leyó.");
    } else if (row.is_hidden) {
      remarks.fault({row.number}, "Está oculta o filtrada. Muéstrela si debe leerse, o bórrela.");
    } else if (const auto surplus = surplus_column(row, table, layout)) {
      remarks.fault({.row = row.number, .letters = column_letters(*surplus)},
                    table.grid.separator == 0
                        ? concat("Tiene un dato, y la columna no tiene nombre. Si no debe leerse, llámela #.")
                        : concat("La fila tiene más celdas que nombres de columna. Si un texto o un número lleva «",
                                 std::string(1, table.grid.separator), "», escríbalo entre comillas."));
    } else {
      rows.push_back(&row);
    }
  }
  return rows;
}

}  // namespace sudte::sheets
