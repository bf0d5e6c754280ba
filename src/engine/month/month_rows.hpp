#pragma once

#include <deque>

#include "base/temporary_file.hpp"
#include "books/row.hpp"

namespace sudte::engine {

// A month's rows, in a temporary file. Only their index is in memory. One thread at a time.
class MonthRows {
 public:
  struct Entry {
    int64_t moment = 0;  // The digits of its date and time.
    uint64_t offset = 0;
    size_t declared_hash = 0;  // Zero if no file has it.
    uint32_t size = 0;
    books::Section section{};
  };

  void add(const books::Row& row);
  // By date and time. Rows of the same second stay in the order in which they were added.
  void sort();

  const std::deque<Entry>& index() const { return index_; }
  std::string text_of(const Entry& entry) { return file_.read(entry.offset, entry.size); }
  books::Row row_of(const Entry& entry);

 private:
  TemporaryFile file_;
  std::deque<Entry> index_;  // A vector would need up to three times the memory as it grows.
};

}  // namespace sudte::engine
