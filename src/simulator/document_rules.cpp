#include "simulator/document_rules.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "simulator/arithmetic.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

Instant issued_at(const Json& dte) { return *instant_in(dte["identificacion"], "fecEmi", "horEmi"); }

std::optional<Rejection> duplicate_fault(const Json& dte, const Ledger& ledger) {
  if (ledger.has_code(dte["identificacion"]["codigoGeneracion"].text())) {
    return Rejection::of("004", "identificacion.codigoGeneracion");
  }
  if (ledger.has_number(number_of(dte))) return Rejection::of("004", "identificacion.numeroControl");
  return std::nullopt;
}

// Any earlier date passes. A later one may be five days ahead, and 30 minutes if it is in another month.
std::optional<Rejection> date_fault(const Json& dte, Instant now) {
  using std::chrono::sys_days;
  const Instant issued = issued_at(dte);
  const Date day = local_date(issued);
  const Date today = local_date(now);
  if (sys_days(day) - sys_days(today) > std::chrono::days(5)) return Rejection::of("017", "identificacion.fecEmi");
  if (day.month() != today.month() && issued - now > std::chrono::minutes(30)) {
    return Rejection::of("034", "identificacion.fecEmi");
  }
  return std::nullopt;
}

std::optional<Rejection> transmission_fault(const Json& dte, const Ledger& ledger) {
  const Json& identification = dte["identificacion"];
  if (identification["tipoModelo"].integer() != identification["tipoOperacion"].integer()) {
    return Rejection::of("007", "identificacion.tipoModelo");
  }
  const int64_t cause = identification["tipoContingencia"].integer();
  if (is_deferred(dte) ? cause < 1 || cause > 5 : cause != 0) {
    return Rejection::of("007", "identificacion.tipoContingencia");
  }
  if (!is_deferred(dte)) return std::nullopt;
  if (cause == 5 && identification["motivoContin"].text().empty()) {
    return Rejection::of("005", "identificacion.motivoContin");
  }
  const Announcement* announced = ledger.announcement_of(identification["codigoGeneracion"].text());
  if (!announced || announced->nit.view() != issuer_nit(dte)) {
    return Rejection::of("012", "identificacion.codigoGeneracion");
  }
  const Instant issued = issued_at(dte);
  if (issued < announced->start || issued > announced->end) return Rejection::of("013", "identificacion.fecEmi");
  return std::nullopt;
}

// An issuer that is not registered for IVA may withhold it, buy from an excluded subject, and take donations.
std::optional<Rejection> issuer_fault(const Json& dte) {
  const Json* nrc = dte["emisor"].find("nrc");
  if (nrc == nullptr || !nrc->is_null() || is_one_of(type_code(dte), {"07", "14", "15"})) return std::nullopt;
  const auto is_withholding = [](const Json& related) { return related["tipoDocumento"].text() == "07"; };
  if (is_one_of(type_code(dte), {"05", "06"}) &&
      std::ranges::all_of(dte["documentoRelacionado"].elements(), is_withholding)) {
    return std::nullopt;
  }
  return Rejection::of("005", "emisor.nrc");
}

std::optional<Rejection> customer_fault(const Json& dte) {
  constexpr Decimal kAnonymousBelow(25'000);
  const Json& customer = customer_of(dte);
  const std::string& number = customer_number(dte);
  const bool named_nit = customer.find("nit") != nullptr;
  const std::string_view field = named_nit ? "receptor.nit" : "receptor.numDocumento";
  if (type_code(dte) == "01" && dte["resumen"]["montoTotalOperacion"].decimal() >= kAnonymousBelow) {
    if (number.empty()) return Rejection::of("005", field);
    if (customer["nombre"].text().empty()) return Rejection::of("005", "receptor.nombre");
  }
  if (number.empty()) return std::nullopt;
  const std::string& kind = customer["tipoDocumento"].text();
  if ((named_nit || kind == "36") && !is_nit(number)) return Rejection::of("006", field);
  if (kind == "13" && (number.size() != 9 || !all_digits(number))) return Rejection::of("006", field);
  if (number == kUnregisteredNit) return Rejection::of("009", field);
  return std::nullopt;
}

// A return names a document by its generation code; a note, by a number that may be one.
std::string_view reference_member(const Json& dte) {
  return type_code(dte) == "18" ? "codigoGeneracion" : "numeroDocumento";
}

// Only credit notes on a tax credit, and returns, take anything away.
Balances drawn_from(const SealedDocument& original, const Json& dte) {
  const bool credit_note = type_code(dte) == "05" && original.type->code == "03";
  if (!credit_note && type_code(dte) != "18") return {};
  const std::string_view reference = reference_member(dte);
  Decimal taxed;
  Decimal exempt;
  Decimal not_subject;
  Decimal withheld;
  for (const Json& line : dte["cuerpoDocumento"].elements()) {
    if (line[reference].text() != original.generation_code.view()) continue;
    taxed += line["ventaGravada"].decimal() + line["compra"].decimal();
    exempt += line["ventaExenta"].decimal();
    not_subject += line["ventaNoSuj"].decimal();
    if (credit_note) withheld += line["ivaRete"].decimal();
  }
  return {taxed.cents(), exempt.cents(), not_subject.cents(), withheld.cents()};
}

Result<Adjustment, Rejection> adjust(const SealedDocument& original, const Json& related, const Json& dte) {
  static constexpr std::array kColumns = {"resumen.totalGravada", "resumen.totalExenta", "resumen.totalNoSuj",
                                          "resumen.ivaRete"};
  const std::string field = concat("documentoRelacionado.", reference_member(dte));
  if (!original.belongs_to(issuer_nit(dte), dte["identificacion"]["ambiente"].text())) {
    return fail(Rejection::of("014", field));
  }
  if (original.invalidated) return fail(Rejection::of("015", field));
  if (related["tipoDocumento"].text() != original.type->code) {
    return fail(Rejection::of("027", "documentoRelacionado.tipoDocumento"));
  }
  if (related["fechaEmision"].text() != date_text(original.issued_on)) {
    return fail(Rejection::of("027", "documentoRelacionado.fechaEmision"));
  }
  const Balances drawn = drawn_from(original, dte);
  for (size_t column = 0; column < drawn.size(); ++column) {
    if (drawn[column] > original.balances[column] + 1) return fail(Rejection::of("016", kColumns[column]));
  }
  return Adjustment{.original_code = std::string(original.generation_code.view()), .drawn = drawn};
}

Result<std::vector<Adjustment>, Rejection> adjustments_of(const Json& dte, const Ledger& ledger) {
  std::vector<Adjustment> adjustments;
  const std::string_view type = type_code(dte);
  if (!is_one_of(type, {"05", "06", "18"})) return adjustments;
  const std::string field = concat("documentoRelacionado.", reference_member(dte));
  for (const Json& related : dte["documentoRelacionado"].elements()) {
    const std::string& kind = related["tipoDocumento"].text();
    if (type == "18" ? !is_one_of(kind, {"01", "11", "14"}) : !is_one_of(kind, {"03", "07"})) {
      return fail(Rejection::of("007", "documentoRelacionado.tipoDocumento"));
    }
    const std::string& code = related[reference_member(dte)].text();
    if (ledger.announcement_of(code)) return fail(Rejection::of("033", field));
    if (std::ranges::count(adjustments, code, &Adjustment::original_code) > 0) return fail(Rejection::of("025", field));
    // A code never seen here passes as one that was sealed before the simulator started.
    const SealedDocument* original = ledger.find(code);
    if (!original) continue;
    auto adjustment = adjust(*original, related, dte);
    if (!adjustment) return fail(adjustment.error());
    adjustments.push_back(std::move(*adjustment));
  }
  return adjustments;
}

}  // namespace

Result<std::vector<Adjustment>, Rejection> judge_document(const Json& dte, const Ledger& ledger, Instant now) {
  if (auto fault = duplicate_fault(dte, ledger)) return fail(std::move(*fault));
  if (auto fault = date_fault(dte, now)) return fail(std::move(*fault));
  if (auto fault = transmission_fault(dte, ledger)) return fail(std::move(*fault));
  if (auto fault = issuer_fault(dte)) return fail(std::move(*fault));
  if (auto fault = customer_fault(dte)) return fail(std::move(*fault));
  if (const auto figure = arithmetic_fault(dte)) return fail(Rejection::of("020", *figure));
  return adjustments_of(dte, ledger);
}

}  // namespace sudte::simulator
