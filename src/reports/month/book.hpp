#pragma once

#include "reports/month.hpp"
#include "reports/tables/table_writer.hpp"

// What the three books share. Their columns are those of articles 83 to 86 of the Reglamento del Código Tributario, in
// that order, and then what article 141 of the Código adds.
namespace sudte::reports {

struct BookParts {
  const books::Statement& statement;
  const books::Totals& totals;
  std::unique_ptr<TableWriter> writer;
};

std::unique_ptr<Sheet> taxpayers_book(BookParts parts);
std::unique_ptr<Sheet> consumers_book(BookParts parts);
std::unique_ptr<Sheet> purchases_book(BookParts parts);

constexpr SheetColumn book_amount(std::string_view title, double width = 52) { return {title, width, true}; }
inline constexpr SheetColumn kRowNumberColumn{"N.º", 28};
inline constexpr SheetColumn kDayColumn{"Fecha", 42};
inline constexpr SheetColumn kTypeColumn{"Tipo", 20};
inline constexpr SheetColumn kControlNumberColumn{"Número de control", 122};
inline constexpr SheetColumn kGenerationCodeColumn{"Código de generación"};
inline constexpr SheetColumn kRemarkColumn{"Observación"};
inline constexpr std::string_view kAccountantsSignature = "Nombre y firma del contador";

Date day_of(const books::Row& row);
// With its hyphens, a number keeps its leading zero in a spreadsheet.
std::string printed_identity(const books::Counterpart& party);
// Why its amounts are zero or negative, or that it has no seal. Empty for an ordinary row.
std::string remark_on(const books::Row& row);
// The parts of a row, one after the other.
SheetRow joined_cells(SheetRow first, const SheetRow& second, const SheetRow& third = {});
// That many cells, which are blank but for the label.
SheetRow label_cells(size_t count, size_t label_at, std::string label);

}  // namespace sudte::reports
