#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/codes.hpp"
#include "fiscal/fault.hpp"
#include "fiscal/numbering.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// Someone who answers for an event.
struct Person {
  std::string name;
  std::string document_type;  // CAT-022.
  std::string document_number;
};

struct Address {
  std::string department;
  std::string municipality;
  std::string district;
  std::string street;
};

struct Establishment {
  std::string code;                         // M001
  std::vector<std::string> points_of_sale;  // P001; never empty.
  Address address;
};

constexpr bool is_income_kind(int64_t code) { return (code >= 1 && code <= 10) || code == 12 || code == 13; }

struct Issuer {
  Nit nit;
  std::string nrc;  // Digits alone.
  std::string name;
  std::string trade_name;  // May be empty.
  std::string activity_code;
  std::string activity;
  std::string phone;
  std::string email;
  int income_kind = 3;  // For the F-07 annexes.
  Person responsible;
  std::vector<Establishment> establishments;  // Never empty.
  Numbering numbering = Numbering::kEstablishment;
  bool is_strict = false;  // A sale with a warning is refused.

  const Establishment* find_establishment(std::string_view code) const;
};

// Reads the members issuer, responsible, establishments and numbering. What it accepts suits every type and event.
[[nodiscard]] Checked<Issuer> read_issuer(const Json& account, const Catalogs& catalogs);
// Likewise, from an object that may have other members.
Issuer read_issuer(Reader& reader, const Catalogs& catalogs);

// The same members, normalised. read_issuer() takes them too.
Json to_json(const Issuer& issuer);
// Reads what to_json() wrote, with no checks, so that a change of catalog never locks an account out.
Issuer issuer_from_stored(const Json& stored);

}  // namespace sudte::fiscal
