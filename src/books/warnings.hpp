#pragma once

#include <map>
#include <vector>

#include "base/json.hpp"
#include "books/row.hpp"

namespace sudte::books {

// A month's doubts, each with the first of its documents, as API callers get them.
class Warnings {
 public:
  static constexpr size_t kMostDocuments = 100;

  void add(Doubt doubt) { by_doubt_[doubt]; }
  void add(Doubt doubt, const Row& row, Decimal amount);
  void add_those_of(const Row& row);

  Json::Array to_json() const;

 private:
  struct Warning {
    int64_t count = 0;
    Decimal amount;
    Json::Array documents;
    std::string last_id;
  };

  std::map<Doubt, Warning> by_doubt_;
};

}  // namespace sudte::books
