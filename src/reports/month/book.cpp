#include "reports/month/book.hpp"

#include "base/text.hpp"

namespace sudte::reports {
namespace {

SheetHeading heading_of_book(Book book, const books::Statement& statement, const books::Totals& totals) {
  constexpr auto kTitle =
      enum_names<Book>("Libro de ventas a contribuyentes", "Libro de ventas a consumidores", "Libro de compras");
  std::vector<std::string> notices;
  if (statement.is_test) notices.emplace_back("AMBIENTE DE PRUEBAS · SIN VALIDEZ LEGAL");
  if (totals.is_provisional()) notices.emplace_back("PROVISIONAL: HAY DOCUMENTOS SIN SELLO");
  const bool is_dui = statement.nit.size() == 9;
  const std::string nit = printed_identity({.nit = is_dui ? "" : statement.nit, .dui = is_dui ? statement.nit : ""});
  return {std::string(kTitle(book)),
          {concat(statement.name, statement.nrc.empty() ? "" : " · NRC ", statement.nrc, " · NIT ", nit),
           concat("Mes de ", books::name_of(statement.month), " · En dólares de los Estados Unidos")},
          joined(notices, " · "),
          local_midnight(statement.month / std::chrono::last)};
}

std::unique_ptr<TableWriter> writer_of_book(BookFormat format, SheetHeading heading, TemporaryFile& out) {
  switch (format) {
    case BookFormat::kPdf: return pdf_tables(std::move(heading), out);
    case BookFormat::kXlsx: return xlsx_tables(std::move(heading), out);
    case BookFormat::kCsv: return csv_tables(std::move(heading), out);
  }
  invariant_failed("BookFormat out of range");
}

}  // namespace

std::unique_ptr<Sheet> vat_book(Book book, BookFormat format, const books::Statement& statement,
                                const books::Totals& totals, TemporaryFile& out) {
  BookParts parts{statement, totals, writer_of_book(format, heading_of_book(book, statement, totals), out)};
  switch (book) {
    case Book::kTaxpayers: return taxpayers_book(std::move(parts));
    case Book::kConsumers: return consumers_book(std::move(parts));
    case Book::kPurchases: return purchases_book(std::move(parts));
  }
  invariant_failed("Book out of range");
}

Date day_of(const books::Row& row) { return parse_date(row.document.date).value(); }

std::string printed_identity(const books::Counterpart& party) {
  const std::string& nit = party.nit;
  if (!nit.empty()) return concat(nit.substr(0, 4), "-", nit.substr(4, 6), "-", nit.substr(10, 3), "-", nit.substr(13));
  return party.dui.empty() ? party.other_number : concat(party.dui.substr(0, 8), "-", party.dui.substr(8));
}

std::string remark_on(const books::Row& row) {
  if (row.standing == books::Standing::kVoid) return "Invalidado";
  if (row.standing == books::Standing::kReversal) return "Invalidado el " + books::day_first(row.invalidated_on);
  std::vector<std::string> remarks;
  if (row.is_return()) remarks.push_back("Retorno de " + row.original_code);
  if (row.document.seal.empty()) remarks.emplace_back("Sin sello");
  return joined(remarks, ". ");
}

SheetRow joined_cells(SheetRow first, const SheetRow& second, const SheetRow& third) {
  first.insert(first.end(), second.begin(), second.end());
  first.insert(first.end(), third.begin(), third.end());
  return first;
}

SheetRow label_cells(size_t count, size_t label_at, std::string label) {
  SheetRow cells(count);
  cells.at(label_at) = std::move(label);
  return cells;
}

}  // namespace sudte::reports
