#include "fiscal/input/item_taxes.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// "D1", or {"code": "D1", "amount": 1}.
std::optional<LineTax> read_tax_entry(const Field& field, const Catalogs& catalogs) {
  const Json* row = nullptr;
  std::optional<Decimal> amount;
  if (field.json().is_object()) {
    Reader reader(field);
    row = read_row(reader.required("code"), catalogs, Catalog::kTaxes);
    if (const Field given = reader.optional("amount"); given.present()) amount = read_amount(given);
    reader.finish();
  } else {
    row = read_row(field, catalogs, Catalog::kTaxes);
  }
  return row ? std::optional(LineTax{Tax(*row), amount}) : std::nullopt;
}

// Naming the IVA that the line bears anyway is harmless.
void check_named_vat(const Field& field, const LineTax& entry, const Line& line, Vat vat) {
  const std::string_view own = is_domestic(vat) ? kVatCode : kExportVatCode;
  if (entry.tax.code() != own || line.status != TaxStatus::kTaxed || entry.amount) {
    field.fault("El IVA no se indica aquí: se calcula según el tipo de documento y el tax_status del ítem.");
  }
}

void check_fuel_levy(const Field& field, const LineTax& entry, const Line& line) {
  if (line.unit != kGallon && line.unit != kEach && line.unit != kOtherUnit) {
    field.fault("Este tributo se cobra por galón: exprese la cantidad en galones (`unit` 22).");
  }
  const Decimal due = line.quantity.times(entry.tax.per_unit());
  if (entry.amount && (*entry.amount - due).abs() > kCent) {
    field["amount"].fault(concat("Por esa cantidad corresponden ", dollars(due), ". Corríjalo u omítalo."));
  }
}

bool needs_amount(const Tax& tax) {
  return tax.is_a_line() || (tax.is_added() && tax.per_unit().is_zero() && tax.percent().is_zero());
}

Line tax_as_line(const LineTax& entry, const Line& item) {
  return {.description = entry.tax.name(),
          .reference = item.reference,
          .own_tax = entry.tax.code(),
          .kind = kTaxLine,
          .unit = kOtherUnit,
          .price = entry.amount.value_or(Decimal())};
}

}  // namespace

std::vector<Line> read_item_taxes(const Field& list, Vat vat, const Catalogs& catalogs, Line& line) {
  std::vector<Line> tax_lines;
  if (!list.present()) return tax_lines;
  std::vector<Tax> seen;
  for (const Field& field : list.elements(catalogs.rows(Catalog::kTaxes).size())) {
    auto entry = read_tax_entry(field, catalogs);
    if (!entry) continue;
    const Tax tax = entry->tax;
    if (vat == Vat::kExcluded || vat == Vat::kWithheld) field.fault("Este documento no lleva tributos.");
    if (std::ranges::count(seen, tax) > 0) field.fault("El tributo está repetido.");
    seen.push_back(tax);
    if (tax.code() == kVatCode || tax.code() == kExportVatCode) {
      check_named_vat(field, *entry, line, vat);
      continue;
    }
    if (!entry->amount && needs_amount(tax)) {
      field.fault(
          concat(R"(Este tributo no tiene una tasa fija: envíelo como {"code": ")", tax.code(), R"(", "amount": …}.)"));
    }
    if (tax.is_fuel_levy()) {
      check_fuel_levy(field, *entry, line);
      entry->amount.reset();  // Amounts rounded line by line would drift from the rate.
    }
    if (tax.is_a_line()) {
      tax_lines.push_back(tax_as_line(*entry, line));
    } else {
      line.taxes.push_back(*entry);
    }
  }
  return tax_lines;
}

}  // namespace sudte::fiscal
