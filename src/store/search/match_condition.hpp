#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/search/words.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::store {

// Whether a row of `documents` passes a filter, as SQL. The filter must outlive it.
class MatchCondition {
 public:
  // `except_number` leaves out the documents whose control number ends in it.
  MatchCondition(const DocumentFilter& filter, std::optional<int64_t> except_number);

  const std::vector<SearchWord>& words() const { return words_; }
  // Appends its parameters, which borrow from this object and from the filter.
  std::string sql(std::vector<Param>& params) const;

 private:
  const DocumentFilter& filter_;
  std::optional<int64_t> except_number_;
  std::string identity_;
  std::string nrc_;
  std::string control_number_pattern_;
  std::vector<SearchWord> words_;
  std::vector<std::string> word_patterns_;
};

}  // namespace sudte::store
