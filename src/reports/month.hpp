#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "fiscal/figures.hpp"

// The accountant's files. Each is written one document at a time, in constant memory.
namespace sudte::reports {

// A sealed document.
struct Entry {
  const fiscal::Figures& figures;
  std::string_view seal;
  bool invalidated = false;
  std::string_view external_id;
};

// add() and finish() return the bytes to send next, which may be none.
class Sheet {
 public:
  virtual ~Sheet() = default;
  // Lets the caller skip loading a document that add() would ignore.
  virtual bool wants(const fiscal::DocumentType& type, bool invalidated) const = 0;
  // Documents come by day of issue, and within a day in the order in which they were made.
  virtual std::string add(const Entry& entry) = 0;
  // Call once, also when the month is empty.
  virtual std::string finish() = 0;
};

enum class Annex { kTaxpayers, kConsumers, kInvalidated };

// The two income-tax columns of the F-07, which are the accountant's choice.
struct AnnexOptions {
  int income_kind = 3;                // Commerce.
  std::optional<int> operation_kind;  // By default it follows from each row's figures.
};

using fiscal::is_income_kind;
constexpr bool is_operation_kind(int64_t code) { return (code >= 1 && code <= 4) || code == 12 || code == 13; }

// An annex of the F-07 VAT return, as MH's upload takes it.
std::unique_ptr<Sheet> f07_annex(Annex annex, AnnexOptions options);

// A row for each sale, note and return, and a row of totals, for a spreadsheet.
std::unique_ptr<Sheet> sales_book();

}  // namespace sudte::reports
