#pragma once

#include <string>

#include "books/boxes.hpp"
#include "books/calendar.hpp"

namespace sudte::books {

// What a month's files say beside its rows. Closing a month stores both.
struct Statement {
  Month month{};
  std::string name;  // The declarant's, as are the next three.
  std::string nit;
  std::string nrc;
  int income_kind = 0;
  bool is_test = false;
  Boxes boxes;
  Json warnings;
};

Json to_json(const Statement& statement);
// Throws std::exception if it is damaged.
Statement statement_from(const Json& stored);

}  // namespace sudte::books
