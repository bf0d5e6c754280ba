#include "fiscal/input/values.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kLongestTypedCode = 40;

std::string read_digits(const Field& field, std::initializer_list<size_t> lengths, std::string_view rule) {
  if (!field.present()) return {};
  std::string digits = without_separators(field.text(kLongestTypedCode));
  if (all_digits(digits) && std::ranges::find(lengths, digits.size()) != lengths.end()) return digits;
  field.fault(
      concat(rule, field.json().is_number() ? " Envíelo como texto: un número pierde los ceros iniciales." : ""));
  return {};
}

std::string_view sign_fault(Decimal amount, Sign sign) {
  switch (sign) {
    case Sign::kPositive: return amount > Decimal() ? "" : "Debe ser mayor que cero.";
    case Sign::kNotNegative: return amount.is_negative() ? "No puede ser negativo." : "";
    case Sign::kNotPositive: return amount > Decimal() ? "No puede ser positivo." : "";
    case Sign::kAny: return "";
  }
  invariant_failed("Sign out of range");
}

bool looks_like_email(std::string_view text) {
  const size_t at = text.find('@');
  if (at == 0 || at == std::string_view::npos || at != text.rfind('@')) return false;
  const std::vector<std::string_view> labels = split(text.substr(at + 1), '.');
  return labels.size() > 1 && std::ranges::none_of(labels, &std::string_view::empty) &&
         text.find_first_of(" \t\r\n,;:<>()[]\"\\") == std::string_view::npos;
}

}  // namespace

// Word processors and spreadsheets swap in the no-break space and the en dash.
std::string without_separators(std::string number) {
  for (const std::string_view separator : {"-", " ", "\u00A0", "\u2013"}) {
    for (size_t at = number.find(separator); at != std::string::npos; at = number.find(separator, at)) {
      number.erase(at, separator.size());
    }
  }
  return number;
}

Decimal read_amount(const Field& field, Sign sign, int places) {
  const auto given = field.decimal();
  if (!given) return {};
  const Decimal amount = given->rounded(places);
  if (const std::string_view wrong = sign_fault(amount, sign); !wrong.empty()) {
    field.fault(std::string(wrong));
  } else if (amount.abs() > kMaxAmount) {
    field.fault(concat("Supera el máximo que admite Hacienda, ", kMaxAmount.text(), "."));
  } else {
    return amount;
  }
  return {};
}

Decimal read_money(const Field& field, Sign sign) { return read_amount(field, sign, 2); }

std::string dollars(Decimal amount) { return concat(amount.is_negative() ? "-$" : "$", amount.abs().fixed(2)); }

Nit read_nit(const Field& field) {
  return Nit(read_digits(field, {9, 14}, "El NIT debe tener 14 dígitos, o 9 si es el DUI."));
}

std::string read_nrc(const Field& field) {
  if (!field.present()) return {};
  std::string digits = without_separators(field.text(kLongestTypedCode));
  digits.erase(0, digits.find_first_not_of('0'));
  if (all_digits(digits) && digits.size() >= 2 && digits.size() <= 8) return digits;
  field.fault("El NRC debe tener de 2 a 8 dígitos, sin contar los ceros iniciales.");
  return {};
}

std::string read_phone(const Field& field) { return field.text(8, 30); }

std::string read_email(const Field& field) {
  std::string email = field.text(6, 100);
  if (email.empty() || looks_like_email(email)) return email;
  field.fault("Debe ser una sola dirección de correo, como nombre@example.com.");
  return {};
}

std::string read_identity_number(const Field& field, std::string_view type) {
  if (type == kNit) return read_nit(field).text();
  if (type == kDui) return read_digits(field, {9}, "El DUI debe tener 9 dígitos.");
  return field.text(20);
}

std::string read_untyped_identity(const Field& field, size_t max_length) {
  const std::string number = field.text(max_length);
  const std::string digits = without_separators(number);
  return all_digits(digits) && (digits.size() == 9 || digits.size() == 14) ? digits : number;
}

IdentityDocument read_identity(const Field& type, const Field& number, const Catalogs& catalogs) {
  IdentityDocument document{.type = read_code(type, catalogs, Catalog::kIdentityDocuments)};
  if (!number.present()) return {};
  if (type.present()) {
    document.number = read_identity_number(number, document.type);
    return document;
  }
  document.number =
      read_digits(number, {9, 14},
                  concat("No es un NIT (14 dígitos) ni un DUI (9). Si es otro documento, indique su tipo (`",
                         type.pointer().substr(type.pointer().rfind('/') + 1), "`)."));
  if (!document.number.empty()) document.type = document.number.size() == 9 ? kDui : kNit;
  return document;
}

Person read_person(const Field& field, const Catalogs& catalogs) {
  if (!field.present()) return {};
  Reader person(field);
  std::string name = person.required("name").text(100);
  const Field type = person.optional("document_type");
  const Field number = person.required("document_number");
  IdentityDocument document = read_identity(type, number, catalogs);
  // The shortest that a contingency event takes.
  if (!document.number.empty() && character_count(document.number) < 5)
    number.fault("Debe tener al menos 5 caracteres.");
  person.finish();
  return {std::move(name), std::move(document.type), std::move(document.number)};
}

GenerationCode read_generation_code(const Field& field) {
  auto code = GenerationCode::parse(field.token());
  if (!code && field.present()) field.fault("Debe ser un código de generación: 36 caracteres, contando sus guiones.");
  return code.value_or(GenerationCode());
}

std::string in_stored_spelling(std::string_view number) {
  const auto code = GenerationCode::parse(number);
  return code ? code->text() : std::string(number);
}

std::string read_document_number(const Field& field) { return in_stored_spelling(field.text(36)); }

const Json* read_row(const Field& field, const Catalogs& catalogs, Catalog catalog, std::string_view department) {
  constexpr size_t kLongestName = 300;
  const std::string text = field.text(kLongestName);
  if (text.empty()) return nullptr;
  const Json* row = catalogs.find(catalog, text, department);
  if (!row && text.ends_with(".0")) row = catalogs.find(catalog, field.code(), department);
  if (!row) row = catalogs.find_named(catalog, text, department);
  if (!row) {
    field.fault(concat("«", text, "» no está en el catálogo ", catalogs.title(catalog),
                       department.empty() ? "" : " para el departamento ", department, "."));
  }
  return row;
}

std::string read_code(const Field& field, const Catalogs& catalogs, Catalog catalog) {
  const Json* row = read_row(field, catalogs, catalog);
  return row ? (*row)["code"].text() : std::string();
}

std::optional<int64_t> read_numeric_code(const Field& field, const Catalogs& catalogs, Catalog catalog) {
  return parse_integer(read_code(field, catalogs, catalog));
}

Address read_address(const Field& field, const AddressNames& names, const Catalogs& catalogs) {
  if (!field.present()) return {};
  Reader reader(field);
  Address address{.department = read_code(reader.required(names.department), catalogs, Catalog::kDepartments)};
  const Field municipality = reader.optional(names.municipality);
  const Field district = reader.required(names.district);
  address.street = reader.required(names.street).text(200);
  reader.finish();
  if (address.department.empty()) return address;

  const Json* row = read_row(district, catalogs, Catalog::kDistricts, address.department);
  if (!row) return address;
  address.district = (*row)["code"].text();
  address.municipality = (*row)["municipality"].text();
  const Json* own = catalogs.find(Catalog::kMunicipalities, address.municipality, address.department);
  const std::string given = municipality.text(kLongestTypedCode);
  const bool agrees = given.empty() || municipality.code(2) == address.municipality ||
                      (own != nullptr && folded(given) == folded((*own)["name"].text()));
  if (!agrees) {
    municipality.fault(concat("El distrito ", (*row)["name"].text(), " pertenece al municipio ", address.municipality,
                              ". Corrija el municipio u omítalo."));
  }
  return address;
}

Json address_json(const Address& address, const AddressNames& names) {
  return Json::object({{names.department, address.department},
                       {names.municipality, address.municipality},
                       {names.district, address.district},
                       {names.street, address.street}});
}

}  // namespace sudte::fiscal
