#pragma once

#include <memory>
#include <optional>

#include "base/temporary_file.hpp"
#include "books/statement.hpp"
#include "books/totals.hpp"
#include "fiscal/issuer.hpp"

// The accountant's files. Each is written a row at a time, and keeps few of them in memory.
namespace sudte::reports {

// It writes to a file, which is whole once the last pass has ended. What it was made with must outlive it.
class Sheet {
 public:
  virtual ~Sheet() = default;
  // Lets the caller skip the rows that add() must not get in this pass.
  virtual bool wants(books::Section section) const = 0;
  // Rows come in order of date and time.
  virtual void add(const books::Row& row) = 0;
  // Call it after the last row, also if there was none. True if it needs the month's rows once more.
  virtual bool end_pass() = 0;
};

// Numbered from 1, as MH does. The annulled file has no number, and comes last.
inline constexpr int kAnnulledFile = 13;

// The two income-tax columns of annexes 1 and 2. Where one is given, it applies to every row.
struct AnnexOptions {
  std::optional<int> income_kind;
  std::optional<int> operation_kind;
};

using fiscal::is_income_kind;
constexpr bool is_operation_kind(int64_t code) { return (code >= 1 && code <= 4) || code == 12 || code == 13; }

// An annex of the F-07, as MH's upload takes it.
std::unique_ptr<Sheet> f07_annex(int number, const books::Statement& statement, AnnexOptions options,
                                 TemporaryFile& out);

enum class Book { kTaxpayers, kConsumers, kPurchases };
enum class BookFormat { kPdf, kXlsx, kCsv };

// One of the three books that the law asks for.
std::unique_ptr<Sheet> vat_book(Book book, BookFormat format, const books::Statement& statement,
                                const books::Totals& totals, TemporaryFile& out);

// The rest are CSV, for a spreadsheet. This has a row for each sale, note and return, and a row of totals.
std::unique_ptr<Sheet> sales_book(const books::Totals& totals, TemporaryFile& out);
// Every box, with its name.
std::unique_ptr<Sheet> return_sheet(const books::Statement& statement, TemporaryFile& out);
// Every warning, and then every one of their documents.
std::unique_ptr<Sheet> warnings_sheet(const books::Statement& statement, TemporaryFile& out);

}  // namespace sudte::reports
