#include "operations/verification/numbering.hpp"

#include "base/text.hpp"
#include "store/upkeep/history.hpp"

namespace sudte::operations {
namespace {

constexpr int64_t kNumbersPerPage = 10'000;

std::string numbers_are(int64_t first, int64_t last) {
  if (first == last) return concat("number ", std::to_string(first), " is");
  return concat("numbers ", std::to_string(first), " to ", std::to_string(last), " are");
}

}  // namespace

void check_numbers(store::Connection& db, store::ScopeId scope, const store::Sequence& sequence,
                   const std::function<void(const std::string& flaw)>& report) {
  int64_t reached = 0;
  const auto take = [&](store::NumberRange range) {
    if (range.first > reached + 1) report(numbers_are(reached + 1, range.first - 1) + " missing");
    if (range.first <= reached) report(numbers_are(range.first, std::min(range.last, reached)) + " on record twice");
    reached = std::max(reached, range.last);
  };

  const std::vector<store::NumberRange> jumps = store::jumps_of(db, scope, sequence);
  auto jump = jumps.begin();
  for (auto page = store::numbers_drawn(db, scope, sequence, 0, kNumbersPerPage); !page.empty();
       page = store::numbers_drawn(db, scope, sequence, page.back(), kNumbersPerPage)) {
    for (const int64_t number : page) {
      while (jump != jumps.end() && jump->first <= number) take(*jump++);
      take({number, number});
    }
  }
  while (jump != jumps.end()) take(*jump++);

  if (reached < sequence.last_number) report(numbers_are(reached + 1, sequence.last_number) + " missing");
  if (reached > sequence.last_number) {
    report(numbers_are(sequence.last_number + 1, reached) + " used, and would be given again");
  }
}

}  // namespace sudte::operations
