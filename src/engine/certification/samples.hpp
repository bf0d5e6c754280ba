#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"

// What certification sends, from samples.json.
namespace sudte::engine {

// Records such as a sale's `customer`. A null one stands for an invented party, whom MH's register will lack.
struct Parties {
  Json customer;
  Json supplier;  // The excluded subject of a type 14.
};

// For an issuer with no NRC, samples_without_nrc.json lists the types that it can issue, and how each sample differs.
class Samples {
 public:
  explicit Samples(bool issuer_has_nrc = true);

  bool has(std::string_view type) const;
  // Those that are certified unless others are asked for.
  std::vector<std::string> usual_types() const;
  // How many sealed documents of the type MH asks for (Manual Funcional 2.0, XXIV).
  int minimum_of(std::string_view type) const;
  // The type of the document that one of this type adjusts, or "".
  std::string original_type_of(std::string_view type) const;
  // "customer", "supplier", or "" for a type that names neither.
  std::string party_of(std::string_view type) const { return file_["types"][type]["party"].text(); }
  // A sale, less its external_id and its original. `number` is given to any paper document that it cites.
  Json sale(std::string_view type, const Parties& parties, int number, Instant now) const;

 private:
  Json file_;
};

}  // namespace sudte::engine
