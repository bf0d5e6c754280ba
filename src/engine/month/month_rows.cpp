#include "engine/month/month_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "books/row_json.hpp"

namespace sudte::engine {
namespace {

int64_t moment_of(const books::Row& row) {
  std::string digits = row.document.date + row.time;
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
  digits.resize(14, '0');
  return parse_integer(digits).value_or(0);
}

}  // namespace

void MonthRows::add(const books::Row& row) {
  const std::string text = books::encode(row);
  const bool is_declared = row.is_annulled || (row.counts() && row.section != books::Section::kOtherIssued);
  index_.push_back({moment_of(row), file_.append(text), is_declared ? books::declared_hash(row) : 0,
                    static_cast<uint32_t>(text.size()), row.section});
}

void MonthRows::sort() {
  std::ranges::sort(index_, {}, [](const Entry& entry) { return std::pair(entry.moment, entry.offset); });
}

books::Row MonthRows::row_of(const Entry& entry) { return books::decode_row(text_of(entry)); }

}  // namespace sudte::engine
