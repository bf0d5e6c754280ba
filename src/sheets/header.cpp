#include "sheets/header.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "reports/zip_reader.hpp"
#include "sheets/cells/words.hpp"
#include "sheets/files/csv.hpp"
#include "sheets/files/xlsx.hpp"

namespace sudte::sheets {
namespace {

constexpr size_t kRowsSearched = 30;
constexpr size_t kMostHeadings = 200;

using ColumnsByPlace = std::map<size_t, const Column*>;

bool has_column(const ColumnsByPlace& columns, std::string_view name) {
  return std::ranges::any_of(columns, [&](const auto& entry) { return entry.second->name == name; });
}

using ColumnsByKey = std::map<std::string, std::vector<const Column*>, std::less<>>;

// By their own names, and by their synonyms.
std::array<ColumnsByKey, 2> headings_of(const Layout& layout) {
  std::array<ColumnsByKey, 2> headings;
  for (const Column& column : layout.columns) {
    headings[0][key_of(column.name)].push_back(&column);
    for (const std::string_view synonym : split(column.synonyms, ',')) {
      if (!synonym.empty()) headings[1][key_of(synonym)].push_back(&column);
    }
  }
  return headings;
}

// A column's own name comes before any synonym, which goes to the first of its columns that is free.
ColumnsByPlace columns_named_in(const GridRow& row, const std::array<ColumnsByKey, 2>& headings) {
  ColumnsByPlace columns;
  for (const ColumnsByKey& known : headings) {
    for (const Cell& cell : std::span(row.cells).first(std::min(row.cells.size(), kMostHeadings))) {
      const auto found = cell.text.starts_with('#') ? known.end() : known.find(key_of(cell.text));
      if (found == known.end()) continue;
      for (const Column* column : found->second) {
        if (!has_column(columns, column->name)) columns.try_emplace(cell.column, column);
      }
    }
  }
  return columns;
}

// The header is the row that names most columns, so a title may stand above it. Sales may not: a wider header further
// down does not take the place of a whole one.
HeadedGrid with_header(Grid grid, const Layout& layout) {
  HeadedGrid table{std::move(grid)};
  const auto headings = headings_of(layout);
  for (size_t at = 0; at < std::min(kRowsSearched, table.grid.rows.size()); ++at) {
    ColumnsByPlace columns = columns_named_in(table.grid.rows[at], headings);
    if (columns.size() <= table.columns.size()) continue;
    table.columns = std::move(columns);
    table.header_index = at;
    if (layout.is_of_sales && missing_columns(table, layout).empty()) break;
  }
  return table;
}

// The separator is the one that gives the best header, which a line "sep=;" can only agree with.
Readable<HeadedGrid> csv_table(std::string_view bytes, const Layout& layout) {
  const auto text = decoded_text(bytes);
  if (!text || text->find('\0') != std::string::npos)
    return fail("No se reconoce el formato del archivo. Guárdelo como .xlsx o «CSV UTF-8».");
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  const std::string_view rows = std::string_view(*text).substr(text->starts_with(kByteOrderMark) ? 3 : 0);
  Readable<HeadedGrid> best = HeadedGrid();
  for (const char separator : {',', ';', '\t', '|'}) {
    auto table = read_csv(rows, separator).map([&](Grid grid) { return with_header(std::move(grid), layout); });
    const size_t to_beat = best ? best->columns.size() : 0;
    if (table ? table->columns.size() > to_beat : to_beat == 0 && best) best = std::move(table);
    if (best && best->columns.size() > 1) break;
  }
  return best;
}

Readable<HeadedGrid> xlsx_table(std::string_view bytes, const Layout& layout) {
  auto grids = read_xlsx(bytes);
  if (!grids) return fail(std::move(grids.error()));
  HeadedGrid best;
  const auto is_usable = [&](const HeadedGrid& table) {
    return table.columns.size() > 1 && missing_columns(table, layout).empty() &&
           table.header_index + 1 < table.grid.rows.size();
  };
  std::vector<std::string> filled;
  for (Grid& grid : *grids) {
    if (!grid.rows.empty() && grid.name != kHelpSheet) filled.push_back(grid.name);
    HeadedGrid table = with_header(std::move(grid), layout);
    if (is_usable(table) && is_usable(best)) {
      return fail(concat("Las hojas ", cited(best.grid.name), " y ", cited(table.grid.name),
                         " tienen datos, y solo se lee una. Oculte o quite la otra."));
    }
    if (is_usable(table) || (!is_usable(best) && table.columns.size() > best.columns.size())) best = std::move(table);
  }
  std::erase(filled, best.grid.name);
  best.unread_sheets = std::move(filled);
  return best;
}

}  // namespace

Readable<HeadedGrid> find_table(std::string_view bytes, const Layout& layout) {
  if (bare(bytes).empty()) return fail("El archivo está vacío.");
  if (bytes.starts_with("--") && bytes.substr(0, 200).find("form-data") != std::string_view::npos)
    return fail("Envíe el archivo como cuerpo de la solicitud, y no en un formulario. Con curl: --data-binary.");
  // Excel keeps both in the same container.
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    return fail("El archivo es un .xls antiguo, o tiene contraseña. Guárdelo como .xlsx o CSV, sin contraseña.");
  auto table = reports::ZipReader::is_zip(bytes) ? xlsx_table(bytes, layout) : csv_table(bytes, layout);
  if (!table || !table->columns.empty()) return table;
  std::vector<std::string> names;
  for (const std::string_view name : missing_columns(*table, layout)) names.emplace_back(name);
  return fail(concat("No se encontró la fila con los nombres de las columnas: ", joined(names, ", "),
                     ". El archivo debe ser un CSV o un .xlsx; puede partir de la plantilla."));
}

std::vector<std::string_view> missing_columns(const HeadedGrid& table, const Layout& layout) {
  std::vector<std::string_view> missing;
  for (const auto& names : layout.required) {
    if (std::ranges::none_of(names, [&](std::string_view name) { return has_column(table.columns, name); }))
      missing.push_back(names.front());
  }
  return missing;
}

bool is_heading_of(const Column& column, std::string_view key) {
  return key == key_of(column.name) || is_among(key, column.synonyms);
}

}  // namespace sudte::sheets
