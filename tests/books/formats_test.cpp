// The books, as other programs read them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "books/sample_month.hpp"
#include "reports/scratch.hpp"

namespace sudte::books {
namespace {

using reports::Book;
using reports::BookFormat;
using testing::HasSubstr;

std::string read_with(std::string_view command, const std::string& file) {
  const reports::Scratch scratch;
  scratch.append("book", file);
  return scratch.run(std::string(command));
}

// Prints that column, as another program's CSV reader sees it.
std::string csv_column(const std::string& book, std::string_view title) {
  return read_with(
      concat("python3 -X utf8 -c \"import csv; print(*(row['", title,
             "'] for row in csv.DictReader(open('book', encoding='utf-8-sig', newline=''))), sep='|', end='')\""),
      book);
}

SampleMonth month_of_names(const Lines& names) {
  SampleMonth month;
  const fiscal::Figures figures = fiscal::figures(fiscal::dte_of(sale("03", "1234.50")));
  int number = 0;
  for (const std::string& name : names) month.issue(++number, "12-01", figures).figures.customer.value().name = name;
  return month;
}

TEST(Books, NotesReturnsAndLaterInvalidationsAreNegativeAndAVoidRowIsZero) {
  SampleMonth month;
  month.issue(1, "11-20", sale("01", "5.65")).invalidated_on = "2026-12-04";
  month.issue(2, "12-01", sale("03", "1000"));
  month.issue(3, "12-01", sale("01", "22.60"));
  month.issue(4, "12-02", related_to(sale("05", "100"), "03", 2));
  month.issue(5, "12-02", related_to(sale("18", "11.30"), "01", 3));
  month.issue(6, "12-03", sale("03", "50")).invalidated_on = "2026-12-03";
  EXPECT_THAT(csv_column(month.book(Book::kTaxpayers), "Total con IVA"),
              testing::StartsWith("1130.00|-113.00|0.00|1017.00|"));
  EXPECT_THAT(csv_column(month.book(Book::kConsumers), "Total del día"),
              testing::StartsWith("-5.65|22.60|-11.30|5.65|"));
  EXPECT_EQ(csv_column(month.sales_book(), "Total a pagar"), "-5.65|1130.00|22.60|-113.00|-11.30|0.00|1022.65");
}

TEST(Books, TheConsumersHaveARowForEachDayAndEstablishment) {
  SampleMonth month;
  month.issue(1, "12-01", sale("01", "1"));
  month.issue(2, "12-01", sale("01", "2")).establishment = "S001";
  month.issue(3, "12-01", sale("01", "4")).point_of_sale = "P002";
  const std::string book = month.book(Book::kConsumers);
  EXPECT_THAT(book, HasSubstr(concat("2026-12-01,\"", code(1), "\",\"", code(3),
                                     R"(","DTE-01-M001P001-000000000000001","DTE-01-M001P001-000000000000003",)",
                                     R"("M001 P001 P002",0.00,5.00,)")));
  EXPECT_THAT(book, HasSubstr(R"("S001 P001",0.00,2.00,)"));
}

TEST(Books, ARangeOfTheConsumersHasOneType) {
  SampleMonth month;
  month.issue(1, "12-01", sale("01", "1"));
  month.issue(2, "12-01", sale("11", "50"));
  const std::string book = month.book(Book::kConsumers);
  EXPECT_THAT(book, HasSubstr(R"("DTE-01-M001P001-000000000000001","DTE-01-M001P001-000000000000001")"));
  EXPECT_THAT(book, HasSubstr(R"("DTE-11-M001P001-000000000000002","DTE-11-M001P001-000000000000002")"));
}

TEST(Books, TakeASuppliersNameOfAnyLengthAndItsNitWithAnyDash) {
  SampleMonth month;
  std::string name;
  for (int letters = 0; letters < 40'000; ++letters) name += "ñ";
  fiscal::Party& supplier = month.receive(1, "12-01", sale("03", "100")).figures.issuer;
  supplier.name = name;
  supplier.document_number = "0614–000000–009–9";
  EXPECT_THAT(month.columns(3, 5, 6), testing::ElementsAre("06140000000099;" + name.substr(0, 500)));
  EXPECT_THAT(month.book(Book::kPurchases, BookFormat::kXlsx), testing::StartsWith("PK"));
}

TEST(Books, ACommaStartsNoCellOfAnAnnex) {
  EXPECT_THAT(month_of_names({"=A;\"B\" C, -D"}).columns(1, 9, 9), testing::ElementsAre("'=AB C, -D"));
}

TEST(Books, ANameStaysTextInItsOwnCsvCell) {
  const SampleMonth month =
      month_of_names({"Uno; \"Dos\", Tres", "=1+1", "+503", "-2", "@A", "\t=1", "a;=1", "a\r\nb", "Sur-Este"});
  EXPECT_EQ(csv_column(month.sales_book(), "Cliente"),
            "Uno; \"Dos\", Tres|'=1+1|'+503|'-2|'@A| '=1|a;'=1|a  b|Sur-Este|");
}

TEST(Books, AnXlsxHasNumbersForAmountsAndTextForAllElse) {
  const SampleMonth month = month_of_names({"=1+1", "<r><t>A & B</t></r>"});
  const std::string book = month.book(Book::kTaxpayers, BookFormat::kXlsx);
  const std::string sheet = read_with("unzip -p book xl/worksheets/sheet1.xml", book);
  EXPECT_THAT(sheet,
              testing::AllOf(HasSubstr("<t>=1+1</t>"), HasSubstr("&lt;r&gt;&lt;t&gt;A &amp; B"), HasSubstr("<t>03</t>"),
                             HasSubstr("<v>1234.5</v>"), testing::Not(HasSubstr("<f>"))));
  EXPECT_TRUE(book == month.book(Book::kTaxpayers, BookFormat::kXlsx));
}

TEST(Books, EachFolioOfAPdfIsNumberedAndNamesTheTaxpayer) {
  const std::string text = read_with("pdftotext -layout book -",
                                     month_of_names(Lines(40, "Ñandú")).book(Book::kTaxpayers, BookFormat::kPdf));
  const auto folios = split(text, '\f');
  ASSERT_GE(folios.size(), 3U);
  for (size_t at = 0; at + 1 < folios.size(); ++at) {
    EXPECT_THAT(std::string(folios[at]), testing::AllOf(HasSubstr("Folio " + std::to_string(at + 1)),
                                                        HasSubstr("NRC 1234567"), HasSubstr("diciembre de 2026")));
  }
  EXPECT_THAT(text, testing::AllOf(HasSubstr(code(40)), HasSubstr("Ñandú"), HasSubstr("49,380.00"),
                                   HasSubstr("firma del contador")));
}

}  // namespace
}  // namespace sudte::books
