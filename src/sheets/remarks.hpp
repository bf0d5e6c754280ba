#pragma once

#include <map>
#include <string>
#include <tuple>

#include "fiscal/warning.hpp"

namespace sudte::sheets {

// Where something is in a sheet.
struct Place {
  size_t row = 0;
  std::string column;   // Its name, or empty for the whole row.
  std::string letters;  // Empty if the sheet lacks the column.
};

// The faults and the warnings of a sheet, in the order of its rows. Each has the pointer /ROW/COLUMN, and a text that
// begins with the same. A cell keeps its first fault alone.
class Remarks {
 public:
  static constexpr size_t kMostListed = 1000;

  void fault(const Place& place, std::string_view detail) { add(faults_, place, {}, detail); }
  void warn(const Place& place, std::string_view code, std::string_view detail) { add(warnings_, place, code, detail); }

  bool has_faults() const { return !faults_.listed.empty(); }
  fiscal::Faults faults() const;
  fiscal::Warnings warnings() const;

 private:
  struct List {
    std::map<std::tuple<size_t, size_t, std::string, std::string, std::string>, fiscal::Warning> listed;
    bool has_more = false;
  };

  static void add(List& list, const Place& place, std::string_view code, std::string_view detail);
  static fiscal::Warnings all_of(const List& list, std::string_view noun);

  List faults_;
  List warnings_;
};

// The API's messages put what only a programmer needs in parentheses: a member in backticks, or a catalog.
std::string without_api_words(std::string detail);

}  // namespace sudte::sheets
