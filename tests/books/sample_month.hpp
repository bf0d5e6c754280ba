#pragma once

#include <deque>
#include <functional>

#include "books/issued.hpp"
#include "books/received.hpp"
#include "books/vat_return.hpp"
#include "fiscal/fixture.hpp"
#include "reports/month.hpp"

namespace sudte::books {

using Lines = std::vector<std::string>;

// Document `number` has this code, and a control number and a seal that end alike.
std::string code(int number);
std::string bare_code(int number);
std::string seal(int number);

// A sale of one line at that price, with further members.
Json sale(std::string_view type, std::string_view price, std::string_view members = "{}");
Json related_to(Json sale, std::string_view type, int number);
Json customer(std::string_view name, std::string_view number);

// One month of the documents, as the engine would compute it. Dates are of 2026, as "12-25".
class SampleMonth {
 public:
  Issued& issue(int number, std::string_view date, const Json& sale);
  Issued& issue(int number, std::string_view date, fiscal::Figures figures);
  // Its period is the month of its date.
  Received& receive(int number, std::string_view date, const Json& sale, std::string_view supplier = "PROVEEDOR",
                    std::string_view nit = "06140000000099");

  std::vector<Row> rows() const;
  Totals totals() const;
  Boxes boxes() const;
  // Those boxes, with spaces between them.
  std::string boxes(std::initializer_list<int> numbers) const;
  // Each warning's code, and the last two digits of its documents: "retorno 03 04".
  Lines warnings() const;

  Lines annex(int number, reports::AnnexOptions options = {}) const;
  // Columns are numbered from 1, as MH does.
  Lines columns(int annex_number, size_t first, size_t last) const;
  std::string book(reports::Book book, reports::BookFormat format = reports::BookFormat::kCsv) const;
  std::string sales_book() const;

  Month month = month_of("2026-12");
  Inputs inputs;
  History history;

 private:
  using MakeSheet = std::function<std::unique_ptr<reports::Sheet>(const Statement&, const Totals&, TemporaryFile&)>;
  std::string written(const MakeSheet& make) const;

  std::deque<Issued> issued_;
  std::deque<Received> received_;
};

}  // namespace sudte::books
