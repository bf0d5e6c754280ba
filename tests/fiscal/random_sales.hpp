#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <string_view>

#include "base/json.hpp"

namespace sudte::fiscal {

// --gtest_shuffle --gtest_repeat=N tries other seeds, and --gtest_random_seed repeats one.
uint64_t test_seed();

// Valid sales with random figures and options. A seed gives the same sales on every host.
class RandomSales {
 public:
  explicit RandomSales(uint64_t seed);

  // Notes and returns refer to a document that was issued elsewhere.
  Json sale(std::string_view type);
  // A sale of a type with priced lines, at prices that hold every tax, as on a shelf or a pump.
  Json shelf_sale(std::string_view type);

 private:
  int64_t between(int64_t least, int64_t most);
  bool one_in(int64_t count) { return between(1, count) == 1; }
  // Above zero and up to `most`, with up to that many decimals.
  Decimal figure(int64_t most, int places);
  // From none of the whole to all of it, in cents.
  Decimal part_of(Decimal whole);

  Json bare(std::string_view type) const;
  Json priced_item(bool domestic, bool levied);
  Json further_tax();
  void add_items(Json& sale, bool domestic);
  void add_options(Json& sale, std::string_view terms);
  Json priced(Json sale, std::string_view terms);
  Json own_item(std::string_view type);
  Json statement();

  std::mt19937_64 engine_;
  std::map<std::string, Json, std::less<>> examples_;
};

}  // namespace sudte::fiscal
