#pragma once

#include "api/route.hpp"
#include "engine/lists.hpp"
#include "fiscal/reader.hpp"

namespace sudte::api {

// A request's query, read like a body. An unknown parameter is a fault: a misspelt filter must not list everything.
class Query {
 public:
  explicit Query(const Call& call);
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  fiscal::Field optional(std::string_view name) { return reader_.optional(name); }
  fiscal::Field required(std::string_view name) { return reader_.required(name); }

  // `limit`, and `starting_after` as the id of a row of that table.
  Task<store::PageRequest> page(store::Listed table);
  // Likewise, for rows whose ids are their serials.
  store::PageRequest numbered_page();
  // `limit` alone, for a list that finds its own place.
  store::PageRequest first_page();
  // The serial of the row whose id a parameter has.
  Task<std::optional<int64_t>> serial(store::Listed table, std::string_view name);

  // The filters that lists of documents share: `type`, `from` and `to`, `generation_code`, and the words of `q`.
  TypeCode type();
  std::optional<store::Days> days();
  GenerationCode generation_code();
  std::vector<std::string> words();

  [[nodiscard]] engine::Refusable<void> finish();

 private:
  const Call& call_;
  fiscal::FaultLog log_;
  Json parameters_;
  fiscal::Reader reader_;
};

std::optional<std::chrono::year_month> read_month(const fiscal::Field& field);

}  // namespace sudte::api
