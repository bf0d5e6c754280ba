// The rules of an 18.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/adjustment_checks.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/export_invoice_rules.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_returned_export(Inspection& document) {
  check_one_exported_kind(document);
  check_exported_items(document);
  check_customs_of_goods(document);
  check_customs_of_services(document);
  for (const Original* original : document.originals) {
    const int64_t kind = original->figures.exported_kind;
    if ((kind == kGoods || kind == kService) && kind != document.issuer["tipoItemExpor"].integer()) {
      document.warn(document.lines.front(), "tipoItem",
                    kind == kGoods ? "La exportación fue de bienes." : "La exportación fue de servicios.");
    }
    for (const std::string_view member : {"recintoFiscal", "regimen"}) {
      const Json& theirs = original->figures.members["emisor"][member];
      if (theirs.is_null() || theirs == document.issuer[member]) continue;
      document.warn(document.issuer, member, concat("Debe ser el de la exportación, que es ", theirs.text(), "."));
    }
  }
}

void check_returning_customer(Inspection& document) {
  check_identity_type(document);
  const auto is_named = [](const Original* original) {
    return !original->figures.customer.value_or(Party()).name.empty();
  };
  if (document.input.vat() != Vat::kIncluded || std::ranges::any_of(document.originals, is_named)) {
    document.require(document.customer, {"nombre"},
                     "El retorno lleva el nombre del cliente, como el documento original.");
  }
}

void check_anonymous_customer(Inspection& document) {
  const auto is_anonymous = [](const Original* original) {
    return original->figures.customer.value_or(Party()).document_number.empty();
  };
  if (std::ranges::none_of(document.originals, is_anonymous)) return;
  if (document.customer.has("numDocumento") || document.customer.has("tipoDocumento")) {
    document.warn(document.customer, "numDocumento",
                  "La factura no identificó al cliente, y su retorno tampoco puede hacerlo.");
  }
}

void check_country(Inspection& document) {
  if (document.input.vat() != Vat::kExport) {
    document.forbid(document.customer, {"codPais", "nombrePais"}, "Solo el retorno de una exportación lleva país.");
  } else if (!document.customer.has("codPais") || !document.customer.has("nombrePais")) {
    document.warn(document.customer, "codPais", "El retorno de una exportación lleva el país del cliente.");
  }
}

// Warns of each line that states what its original had nowhere.
template <class Had>
void check_original_had(Inspection& document, std::string_view member, std::string_view what, Had had) {
  for (const Original* original : document.originals) {
    if (had(original->figures)) continue;
    for (const Part& line : lines_on(document, *original)) {
      if (line.states(member))
        document.warn(line, member, concat("El documento original no tuvo ", what, ", y este sí."));
    }
  }
}

void check_returned_discounts(Inspection& document) {
  check_original_had(document, "montoDescu", "descuento", [](const Figures& original) {
    return !original.members["resumen"]["totalDescu"].decimal().is_zero() ||
           std::ranges::any_of(original.lines, [](const LineFigures& line) { return !line.discount.is_zero(); });
  });
}

void check_suggested_prices(Inspection& document) {
  check_original_had(document, "psv", "precio sugerido", [](const Figures& original) {
    return std::ranges::any_of(original.lines, [](const LineFigures& line) { return !line.suggested_price.is_zero(); });
  });
  for (const Part& line : document.lines) {
    if (line.states("psv") && document.input.vat() != Vat::kIncluded) {
      document.warn(line, "psv", "Solo el retorno de una factura lleva precio sugerido.");
    }
  }
}

void check_returned_taxes(Inspection& document) {
  for (const Original* original : document.originals) {
    const Figures& figures = original->figures;
    for (const Part& line : lines_on(document, *original)) {
      const auto check = [&](std::string_view member, const std::string& code) {
        const bool was_borne = std::ranges::count(figures.taxes, code, &TaxFigure::code) > 0 ||
                               std::ranges::count(figures.lines, code, &LineFigures::own_tax) > 0;
        if (was_borne || code == kExportVatCode) return;
        document.warn(line, member, concat("El documento original no llevó el tributo ", code, "."));
      };
      for (const Json& code : line["tributos"].elements()) check("tributos", code.text());
      if (line.has("codTributo")) check("codTributo", line.text("codTributo"));
    }
  }
}

void check_taxes_come_back(Inspection& document) {
  for (const Original* original : document.originals) {
    const TaxesOfOriginal taxes(document, *original);
    for (const Part& line : document.lines) {
      const std::string code = taxes.missing_from(line);
      if (!code.empty())
        document.warn(line, "tributos", concat("Falta el tributo ", code, ", que llevó el documento original."));
    }
  }
}

void check_charges_on_purchase(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.states("noGravado") && document.input.vat() == Vat::kExcluded) {
      document.warn(line, "noGravado", "El retorno de una compra a un sujeto excluido no lleva cargos ni abonos.");
    }
  }
}

void check_returned_income_tax(Inspection& document) {
  const Decimal due = document.summary.amount("totalCompraExcluidos").times(kIncomeTaxRate, 2);
  if (!document.summary.states("reteRenta") || (document.summary.amount("reteRenta") - due).abs() <= kCent) return;
  document.warn(document.summary, "reteRenta",
                concat("La renta retenida es cero o el 10% de lo devuelto, que es ", dollars(due), "."));
}

void check_returned_totals(Inspection& document) {
  for (const auto& [member, what] :
       {std::pair("totalNoOnerosas", "operaciones no onerosas"), std::pair("saldoFavor", "saldo a favor")}) {
    const auto had_it = [&, name = member](const Original* original) {
      return !original->figures.members["resumen"][name].decimal().is_zero();
    };
    if (document.originals.size() < document.input.related.size() || std::ranges::any_of(document.originals, had_it))
      continue;
    if (document.summary.states(member))
      document.warn(document.summary, member, concat("El documento original no tuvo ", what, "."));
  }
}

constexpr std::array kReturnList{
    rule::refused("V.15, 16, 17", "It names electronic 01, 11 or 14, of one type. Several returns may follow one."),
    rule::warned("ajuste-fuera-de-plazo", "V.9.5", check_date_of_adjustment,
                 "It is dated at most 3 months after the document."),
    rule::refused("V.9.6", "It is sent at most 3 months after the document's seal."),
    rule::allowed("V.9.7", "On a 01 or 11 of activity 21001, 21008, 46482, 46484, 46491 or 47721, it has 2 years."),
    rule::warned("otra-exportacion", "V.28 to 31, 66.2", check_returned_export,
                 "On an 11, its kind of items and its customs data are the export's, which are the default."),
    rule::refused("V.28.3, 30.3, 31.2, 87.2, 88.2, 107.3b", "On a 01 or 14 it has no `export`."),
    rule::refused("V.16.4, 50.1", "Its customer is the document's."),
    rule::warned("tipo-de-identidad", "V.49.1, 51", check_returning_customer,
                 "It has the document's type of identity, and a name unless the 01 had none."),
    rule::warned("cliente-anonimo", "V.49.2, 50.2", check_anonymous_customer,
                 "It identifies no customer if the 01 did not."),
    rule::warned("pais-del-retorno", "V.52, 53", check_country,
                 "It has a country on an 11 alone. On a 01 or 14, the customer's is left out."),
    rule::warned("descuento-ajeno", "V.75.2, 75.4", check_returned_discounts,
                 "It has no discount if the document had none at all."),
    rule::warned("tributo-ajeno", "V.76, 81.1, 81.7c", check_returned_taxes,
                 "It bears no tax that the document did not."),
    rule::warned("tributo-omitido", "V.76, 81.1", check_taxes_come_back,
                 "What comes back bears the taxes that it was sold with."),
    rule::written("V.81.4 to 81.7b", "On a 01 it lists neither 20 nor C3, on an 11 C3, and on a 14 nothing."),
    rule::refused("V.77.4, 78.4, 79.4, 80.3, 85.2, 86.3, 86.4",
                  "Returns together stay within each column and withholding of the document."),
    rule::written("V.77.6, 78.6, 79.8, 80.4, 83.5, 85.4", "It uses the columns of the document's type."),
    rule::written("V.77.5 to 80.2, 83.3, 85.1, 89 to 108",
                  "Discounts, withholdings, freight and insurance are on the lines, and summed."),
    rule::warned("precio-sugerido-ajeno", "V.82.3", check_suggested_prices,
                 "It has a suggested price only on a 01 that had one."),
    rule::warned("cargo-en-compra", "V.84.2", check_charges_on_purchase, "On a 14 it has no charge or credit."),
    rule::warned("renta-distinta", "V.86.2", check_returned_income_tax,
                 "On a 14, the income tax withheld is zero or 10%."),
    rule::warned("total-ajeno", "V.107.3a, 109.2", check_returned_totals,
                 "It has goods free of charge, or a balance in favour, only if the document had."),
};

}  // namespace

constexpr RuleSet kReturnRules{"Evento de retorno", kReturnList};

}  // namespace sudte::fiscal
