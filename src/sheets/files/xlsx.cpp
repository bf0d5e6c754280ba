#include "sheets/files/xlsx.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sheets/files/xlsx_cells.hpp"
#include "sheets/files/xlsx_package.hpp"

namespace sudte::sheets {
namespace {

constexpr size_t kMostSheets = 100;

struct CellAddress {
  size_t column = 0;
  size_t row = 0;
};

// "C12"
std::optional<CellAddress> address_in(std::string_view reference) {
  const size_t letters = reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > 3 || !all_digits(reference.substr(letters))) return std::nullopt;
  size_t column = 0;
  for (const char letter : reference.substr(0, letters)) column = column * 26 + static_cast<size_t>(letter - 'A' + 1);
  return CellAddress{column - 1, static_cast<size_t>(parse_integer(reference.substr(letters)).value_or(0))};
}

// Each row of a merged range gets the value that is shown across it, in the range's first column.
Readable<void> spread_merged(std::string_view range, Grid& grid, Allowance& allowance) {
  const auto first = address_in(range.substr(0, range.find(':')));
  const auto last = address_in(range.substr(range.find(':') + 1));
  if (!first || !last) return {};
  std::optional<Cell> whole;
  for (auto row = std::ranges::lower_bound(grid.rows, first->row, {}, &GridRow::number);
       row != grid.rows.end() && row->number <= last->row; ++row) {
    const size_t bytes = whole ? std::max(whole->text.size(), whole->shown.size()) : 0;
    if (auto taken = allowance.take(row->cells.size() / 8 + 1, bytes); !taken) return taken;
    const auto corner = std::ranges::find(row->cells, first->column, &Cell::column);
    if (row->number == first->row && corner != row->cells.end()) whole = *corner;
    std::erase_if(row->cells,
                  [&](const Cell& cell) { return cell.column >= first->column && cell.column <= last->column; });
    if (!whole) continue;
    whole->is_merged = row->number != first->row;
    row->cells.insert(std::ranges::lower_bound(row->cells, first->column, {}, &Cell::column), *whole);
  }
  return {};
}

// A row or a cell with no address follows the one before it.
Readable<void> read_worksheet(pugi::xml_node sheet, const XlsxCells& cells, Grid& grid, Allowance& allowance) {
  size_t number = 0;
  for (const pugi::xml_node node : sheet.child("sheetData").children("row")) {
    GridRow row{.number = node.attribute("r").as_ullong(number + 1), .is_hidden = node.attribute("hidden").as_bool()};
    if (row.number <= std::exchange(number, row.number)) return fail(std::string(kDamagedFile));
    size_t next_column = 0;
    for (const pugi::xml_node source : node.children("c")) {
      Cell cell = cells.read(source);
      cell.column = address_in(source.attribute("r").value()).value_or(CellAddress{next_column}).column;
      if (cell.column < std::exchange(next_column, cell.column + 1)) return fail(std::string(kDamagedFile));
      if (cell.text.empty()) continue;
      if (auto taken = allowance.take(1, std::max(cell.text.size(), cell.shown.size())); !taken) return taken;
      row.cells.push_back(std::move(cell));
    }
    if (auto added = grid.add_row(std::move(row)); !added) return added;
  }
  for (const pugi::xml_node merged : sheet.child("mergeCells").children("mergeCell")) {
    if (auto spread = spread_merged(merged.attribute("ref").value(), grid, allowance); !spread) return spread;
  }
  std::erase_if(grid.rows, [](const GridRow& row) { return row.cells.empty(); });
  return {};
}

// The part whose relation has that Id, or a Type that ends so.
Readable<pugi::xml_document> related_part(XlsxPackage& package, pugi::xml_node relations, const char* attribute,
                                          std::string_view wanted) {
  const pugi::xml_node relation = relations.find_child([&](pugi::xml_node each) {
    const std::string_view value = each.attribute(attribute).value();
    return value.substr(value.rfind('/') + 1) == wanted;
  });
  const std::string_view target = relation.attribute("Target").value();
  return package.part(target.starts_with('/') ? std::string(target.substr(1)) : concat("xl/", target));
}

}  // namespace

Readable<std::vector<Grid>> read_xlsx(std::string_view bytes) {
  XlsxPackage package(bytes);
  const auto workbook = package.part("xl/workbook.xml");
  const auto links = package.part("xl/_rels/workbook.xml.rels");
  if (!workbook || !links) return fail(workbook ? links.error() : workbook.error());
  const pugi::xml_node book = workbook->child("workbook");
  if (book.empty())
    return fail("El archivo no es un libro .xlsx. Si es un .ods u otro formato, guárdelo como .xlsx o CSV.");

  const pugi::xml_node relations = links->document_element();
  XlsxCells cells(book.child("calcPr").attribute("fullCalcOnLoad").as_bool());
  using Part = pugi::xml_document;
  auto read = related_part(package, relations, "Type", "sharedStrings").map([&](const Part& part) {
    cells.read_texts(part.document_element());
  });
  if (!read) return fail(read.error());
  read = related_part(package, relations, "Type", "styles").map([&](const Part& part) {
    cells.read_styles(part.document_element());
  });

  std::vector<Grid> grids;
  Allowance allowance;
  for (const pugi::xml_node sheet : book.child("sheets").children("sheet")) {
    if (!read || std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
    if (grids.size() == kMostSheets) return fail("El libro tiene más de 100 hojas. Copie los datos a un libro nuevo.");
    grids.push_back({.name = sheet.attribute("name").value(),
                     .counts_days_from_1904 = book.child("workbookPr").attribute("date1904").as_bool()});
    read = related_part(package, relations, "Id", sheet.attribute("id").value()).and_then([&](const Part& part) {
      return read_worksheet(part.document_element(), cells, grids.back(), allowance);
    });
  }
  return read.map([&] { return std::move(grids); });
}

}  // namespace sudte::sheets
