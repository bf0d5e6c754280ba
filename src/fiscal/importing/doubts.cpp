#include "fiscal/importing/doubts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kSignatureDiffers = "firma-no-coincide";
constexpr std::string_view kWrongTotals = "totales-no-cuadran";
constexpr std::string_view kCopiesDiffer = "copias-no-coinciden";
constexpr std::string_view kInvalidated = "invalidado";
constexpr std::string_view kInvalidationOfOtherSeal = "invalidacion-de-otro-sello";
constexpr size_t kLongestPointer = 100;
constexpr size_t kMostMembers = 200;

// What is left of a text whose accents may have been lost, or turned into question marks.
std::string ascii_part(std::string_view text) {
  std::string part(text);
  std::erase_if(part,
                [](unsigned char character) { return character >= 0x7F || character <= ' ' || character == '?'; });
  return part;
}

bool is_same_scalar(const Json& signed_value, const Json& plain) {
  if (signed_value.is_number() || plain.is_number()) return signed_value.decimal() == plain.decimal();
  return signed_value.is_true() == plain.is_true() &&
         equal_ignoring_case(ascii_part(signed_value.text()), ascii_part(plain.text()));
}

// The first place where the plain copy says something else than what was signed. A member that it lacks is null.
std::optional<std::string> first_difference(const Json& signed_value, const Json& plain) {
  if (signed_value == plain) return std::nullopt;
  if (signed_value.is_object()) {
    // Members are looked up one by one, and no real object has nearly as many.
    if (plain.members().size() > kMostMembers) return "";
    for (const auto& [name, value] : signed_value.members()) {
      // Programs add the seal to it afterwards.
      if (name == "apendice") continue;
      if (const auto within = first_difference(value, plain[name])) return concat("/", name, *within);
    }
    return std::nullopt;
  }
  if (signed_value.elements().size() != plain.elements().size()) return "";
  for (size_t at = 0; at < plain.elements().size(); ++at) {
    const auto within = first_difference(signed_value.elements()[at], plain.elements()[at]);
    if (within) return concat("/", std::to_string(at), *within);
  }
  return is_same_scalar(signed_value, plain) ? std::nullopt : std::optional<std::string>("");
}

void doubt_signature(const Sighting& sighting, const Json& best_copy, Warnings& warnings) {
  if (sighting.has_foreign_jws && sighting.signed_copy.empty()) {
    warnings.push_back({std::string(kSignatureDiffers), "",
                        "La firma que trae el archivo es de otro documento. Se tomaron las cifras de la copia legible: "
                        "compárelas con la consulta de Hacienda."});
  }
  if (sighting.signed_copy.empty() || sighting.plain_copy.empty()) return;
  auto pointer = first_difference(best_copy, Json::parse(sighting.plain_copy).value());
  if (!pointer) return;
  if (pointer->size() > kLongestPointer || has_control_character(*pointer)) pointer->clear();
  warnings.push_back(
      {std::string(kSignatureDiffers), *pointer,
       concat("La copia legible no dice lo mismo que el documento firmado", pointer->empty() ? "" : ", en ", *pointer,
              ". Se tomaron las cifras del firmado, que es el que recibió Hacienda.")});
}

void doubt_seal(const Sighting& sighting, Warnings& warnings) {
  if (!sighting.seal.empty()) return;
  if (!sighting.foreign_reply.empty()) {
    warnings.push_back(
        {std::string(kForeignSeal), "",
         concat("El sello que trae el archivo es de otro documento, el ", sighting.foreign_reply, ", y no se tomó.")});
  }
  warnings.push_back(
      {std::string(kUnsealed), "",
       concat(
           sighting.was_rejected ? "Hacienda lo rechazó, según el propio archivo" : "No trae sello de recepción",
           ", y sin sello no se declara. Pida al emisor la copia sellada o la respuesta de Hacienda, e impórtela.")});
}

// What the summary's own figures give for its total.
Decimal total_from_parts(const Figures& figures) {
  Decimal total = figures.discounted_sales().sum() + figures.purchases - figures.purchase_discount + figures.insurance +
                  figures.freight + figures.vat_perceived - figures.vat_withheld - figures.income_withheld +
                  figures.charges;
  for (const TaxFigure& tax : figures.taxes) {
    const Json* row = Catalogs::builtin().find(Catalog::kTaxes, tax.code);
    if (row == nullptr || Tax(*row).is_added()) total += tax.amount;
  }
  return total;
}

// MH has sealed documents whose lines and subtotals are out by this much.
Decimal largest_sealed_miss() { return Decimal::scaled(15, 2); }

// Only the first line that is wrong, since there may be thousands.
void doubt_lines(const Figures& figures, Warnings& warnings) {
  for (size_t at = 0; at < figures.lines.size(); ++at) {
    const LineFigures& line = figures.lines[at];
    const Decimal stated = line.sales.sum() + line.purchase;
    const Decimal price = line.price.value_or(Decimal());
    if (!line.quantity || price.is_zero() || (stated.is_zero() && !line.charge.is_zero())) continue;
    const Decimal computed = line.quantity->times(price) - line.discount;
    if ((stated - computed).abs() <= largest_sealed_miss()) continue;
    warnings.push_back({std::string(kWrongTotals), concat("/cuerpoDocumento/", std::to_string(at)),
                        concat("En la línea ", std::to_string(at + 1), ", la cantidad, el precio y el descuento dan ",
                               dollars(computed), ", y el documento dice ", dollars(stated), ".")});
    return;
  }
}

void doubt_subtotals(const Figures& figures, Decimal tolerance, Warnings& warnings) {
  const FiguresReader& reader = figures.type->reader;
  const auto compare = [&](std::string_view member, std::string_view what, Decimal computed) {
    const Decimal stated = figures.members["resumen"][member].decimal();
    // One that was left out reads as zero. An old note's total has its withholdings taken off.
    if (stated.is_zero() || member == reader.total || (stated - computed).abs() <= tolerance) return;
    warnings.push_back({std::string(kWrongTotals), pointer_in_own_names(concat("/resumen/", member), reader.renames),
                        concat(what, " ", dollars(computed), ", y el documento dice ", dollars(stated), ".")});
  };
  compare("subTotalVentas", "Las ventas suman", figures.sales.sum());
  compare("subTotal", "El subtotal es",
          figures.discounted_sales().sum() + figures.purchases - figures.purchase_discount);
  compare("montoTotalOperacion", "El monto de la operación es",
          total_from_parts(figures) - figures.vat_perceived + figures.vat_withheld + figures.income_withheld -
              figures.charges);
}

void doubt_totals(const Figures& figures, Warnings& warnings) {
  const DocumentType& type = *figures.type;
  // Each line may have been rounded on its own.
  const Decimal tolerance = kCent + Decimal::scaled(5 * std::ssize(figures.lines), 3);
  const auto compare = [&](std::string_view member, std::string_view what, Decimal stated, Decimal computed) {
    if ((stated - computed).abs() <= tolerance) return;
    const std::string pointer = concat("/", layout::summary_section(type.reader.layout), "/", member);
    warnings.push_back({std::string(kWrongTotals), pointer_in_own_names(pointer, type.reader.renames),
                        concat(what, " ", dollars(computed), ", y el documento dice ", dollars(stated), ".")});
  };

  LineFigures sum;
  for (const LineFigures& line : figures.lines) {
    for (const TaxStatus status : kTaxStatuses) sum.sales[status] += line.sales[status];
    sum.purchase += line.purchase;
    sum.certified_withholding += line.certified_withholding;
  }
  if (type.vat == Vat::kWithheld) {
    compare(type.reader.total, "Las retenciones suman", figures.total, sum.certified_withholding);
  }
  // MH's own rules for the figures of the rest are not simple sums.
  if (type.role.kind == BookRole::Kind::kOther || !type.abilities.numbered || figures.vat == Vat::kWithheld) return;
  compare("totalGravada", "Las líneas gravadas suman", figures.sales.taxed, sum.sales.taxed);
  compare("totalExenta", "Las líneas exentas suman", figures.sales.exempt, sum.sales.exempt);
  compare("totalNoSuj", "Las líneas no sujetas suman", figures.sales.not_subject, sum.sales.not_subject);
  compare("totalCompra", "Las líneas suman", figures.purchases, sum.purchase);
  if (figures.vat == Vat::kAdded) {
    compare("tributos", "El IVA de lo gravado es", figures.vat_amount(),
            figures.discounted_sales().taxed.times(kVatRate));
  }
  const Decimal total = total_from_parts(figures);
  const Decimal less_balance = total - figures.members["resumen"]["saldoFavor"].decimal().abs();
  if ((figures.total - std::max(less_balance, Decimal())).abs() > tolerance) {
    compare(type.reader.total, "Las partes del resumen suman", figures.total, total);
  }
  doubt_subtotals(figures, std::max(tolerance, largest_sealed_miss()), warnings);
  doubt_lines(figures, warnings);
}

}  // namespace

Warnings doubts_about(const Sighting& sighting, const Json& best_copy, const Figures& figures) {
  Warnings warnings;
  doubt_seal(sighting, warnings);
  doubt_signature(sighting, best_copy, warnings);
  if (best_copy["identificacion"]["version"].decimal() != Decimal(figures.type->version)) {
    warnings.push_back({"version-no-corresponde", "/identificacion/version",
                        concat("La versión que indica no corresponde a su tipo o a su contenido. Se leyó como versión ",
                               std::to_string(figures.type->version), ": revise sus cifras.")});
  }
  doubt_totals(figures, warnings);
  return warnings;
}

Warning repeated_seal_warning(const GenerationCode& other_document) {
  return {std::string(kForeignSeal), "",
          concat("El documento ", other_document,
                 " trae este mismo sello, y solo puede ser de uno. Compruebe ambos en la consulta de Hacienda.")};
}

Warning repeated_number_warning(const GenerationCode& other_document) {
  return {"numero-de-control-repetido", "/identificacion/numeroControl",
          concat("El documento ", other_document,
                 " tiene este mismo número de control en el mismo año. Compruebe ambos en la consulta de Hacienda.")};
}

void note_differing_copy(Warnings& warnings, Decimal its_total) {
  std::erase_if(warnings, [](const Warning& each) { return each.code == kCopiesDiffer; });
  warnings.push_back({std::string(kCopiesDiffer), "",
                      concat("Otra copia de este documento no dice lo mismo, y su total es ", dollars(its_total),
                             ". Compruebe en la consulta de Hacienda cuál vale.")});
}

Warnings doubts_about(const FoundInvalidation& invalidation, std::string_view document_seal) {
  Warnings warnings;
  if (invalidation.copy.seal.empty()) {
    warnings.push_back({std::string(kUnsealedInvalidation), "",
                        "El evento de invalidación no trae sello: confírmelo en la consulta de Hacienda."});
  }
  if (!document_seal.empty() && !invalidation.document_seal.empty() && invalidation.document_seal != document_seal) {
    warnings.push_back({std::string(kInvalidationOfOtherSeal), "",
                        "El evento de invalidación cita un sello que no es el de este documento: confírmelo en la "
                        "consulta de Hacienda."});
  }
  return warnings;
}

void note_invalidation(Warnings& warnings, const FoundInvalidation& invalidation, std::string_view document_seal) {
  const std::string date = local_date_text(invalidation.made_at);
  warnings.push_back({std::string(kInvalidated), "",
                      concat("Su emisor lo invalidó el ", date.substr(8, 2), "/", date.substr(5, 2), "/",
                             date.substr(0, 4), ", así que no se declara.")});
  for (Warning& doubt : doubts_about(invalidation, document_seal)) warnings.push_back(std::move(doubt));
}

void drop_invalidation(Warnings& warnings) {
  std::erase_if(warnings, [](const Warning& each) {
    return each.code == kInvalidated || each.code == kUnsealedInvalidation || each.code == kInvalidationOfOtherSeal;
  });
}

void drop_doubts_about_seal(Warnings& warnings) {
  std::erase_if(warnings, [](const Warning& each) { return each.code == kUnsealed || each.code == kForeignSeal; });
}

}  // namespace sudte::fiscal
