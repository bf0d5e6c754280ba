#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/issuer.hpp"
#include "fiscal/reader.hpp"

// The values that sales, accounts and events share, read to the form that MH wants. As with any Field, what is absent
// or wrong reads as empty or zero.
namespace sudte::fiscal {

// The largest figure that MH's schemas take.
constexpr Decimal kMaxAmount = Decimal::scaled(9'999'999'999'999, 2);
constexpr std::string_view kNit = "36";
constexpr std::string_view kDui = "13";
constexpr std::string_view kElSalvador = "SV";
constexpr std::string_view kNotForThisType = "No aplica a este tipo de documento.";

enum class Sign { kPositive, kNotNegative, kNotPositive, kAny };

Decimal read_amount(const Field& field, Sign sign = Sign::kNotNegative, int places = Decimal::kPlaces);
// Rounded to cents.
Decimal read_money(const Field& field, Sign sign = Sign::kNotNegative);
// "$11.30"
std::string dollars(Decimal amount);

// With no hyphen or space.
std::string without_separators(std::string number);
Nit read_nit(const Field& field);
std::string read_nrc(const Field& field);
std::string read_phone(const Field& field);
std::string read_email(const Field& field);
// A NIT or a DUI becomes digits alone. The type is a CAT-022 code.
std::string read_identity_number(const Field& field, std::string_view type);
// Where nothing tells the kind of document: what looks like a NIT or a DUI becomes digits alone.
std::string read_untyped_identity(const Field& field, size_t max_length);

struct IdentityDocument {
  std::string type;
  std::string number;
};
// With no type, 14 digits are a NIT and 9 a DUI.
IdentityDocument read_identity(const Field& type, const Field& number, const Catalogs& catalogs);
Person read_person(const Field& field, const Catalogs& catalogs);

GenerationCode read_generation_code(const Field& field);
// A generation code in upper case, and any other number or id as it is.
std::string in_stored_spelling(std::string_view number);
// The number of a paper document, or a generation code.
std::string read_document_number(const Field& field);

// The row that has that code or that name.
const Json* read_row(const Field& field, const Catalogs& catalogs, Catalog catalog, std::string_view department = {});
std::string read_code(const Field& field, const Catalogs& catalogs, Catalog catalog);
std::optional<int64_t> read_numeric_code(const Field& field, const Catalogs& catalogs, Catalog catalog);

struct AddressNames {
  std::string_view department;
  std::string_view municipality;
  std::string_view district;
  std::string_view street;
};
constexpr AddressNames kAddressMembers{"department", "municipality", "district", "street"};
constexpr AddressNames kMhAddressMembers{"departamento", "municipio", "distrito", "complemento"};

// The municipality follows from the district.
Address read_address(const Field& field, const AddressNames& names, const Catalogs& catalogs);
Json address_json(const Address& address, const AddressNames& names);

}  // namespace sudte::fiscal
