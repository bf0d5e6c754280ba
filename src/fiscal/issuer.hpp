#pragma once

#include <functional>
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

// What an establishment may have of its own, in place of the issuer's.
struct TradeDetails {
  std::string trade_name;
  std::string activity_code;
  std::string activity;
  std::string phone;
};

struct Establishment {
  std::string code;                         // M001
  std::vector<std::string> points_of_sale;  // P001; never empty.
  Address address;
  TradeDetails own;  // Each is empty unless it was given. An activity's code and name go together.
};

constexpr bool is_income_kind(int64_t code) { return (code >= 1 && code <= 10) || code == 12 || code == 13; }

struct Issuer {
  Nit nit;
  std::string nrc;  // Digits alone. Empty if the issuer is not registered for IVA.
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
  // The establishment's own, or else the issuer's, as for an establishment that the account no longer has.
  TradeDetails details_at(std::string_view establishment) const;
};

// M001 and P001, in any case. Empty if absent or wrong.
std::string read_establishment_code(const Field& field);
std::string read_point_of_sale_code(const Field& field);

// Reads the members issuer, responsible, establishments, numbering and strict. With an NRC, what it accepts suits every
// type and event.
[[nodiscard]] Checked<Issuer> read_issuer(const Json& account, const Catalogs& catalogs);
// Takes the members of an establishment that are the caller's to read.
using MoreOfEstablishment = std::function<void(Reader& reader, const std::string& code)>;
// Likewise, from an object that may have other members.
Issuer read_issuer(Reader& reader, const Catalogs& catalogs, const MoreOfEstablishment& read_more = {});

// The same members, normalised. read_issuer() takes them too.
Json to_json(const Issuer& issuer);
// Reads what to_json() wrote, with no checks, so that a change of catalog never locks an account out.
Issuer issuer_from_stored(const Json& stored);

}  // namespace sudte::fiscal
