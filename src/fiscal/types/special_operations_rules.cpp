// The rules of a 17.

#include <array>

#include "base/text.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kSimplifiedInvoice = "02";  // CAT-023.

void check_time_is_past(Inspection& document) {
  constexpr std::chrono::minutes kClockSkew(5);
  if (document.draft.issued_at <= document.input.context.now + kClockSkew) return;
  document.warn("/issued_at", "Este evento informa de operaciones ya hechas, y su fecha y hora están en el futuro.");
}

void check_reported_total(Inspection& document) {
  if (document.draft.total.is_zero())
    document.warn(document.summary, "total", "El total es $0.00. Revise los precios.");
}

void check_one_voucher_type(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.text("tipoDocumento") == document.lines.front().text("tipoDocumento")) continue;
    document.warn(line, "tipoDocumento", "Un evento informa de un solo tipo de documento: emita otro para este.");
  }
}

void check_range_of_invoices(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.text("tipoDocumento") != kSimplifiedInvoice) continue;
    constexpr std::string_view kDetail =
        "Las facturas simplificadas se informan con su primer y su último número, y no una por una.";
    document.require(line, {"docDel", "docAl"}, kDetail);
    document.forbid(line, {"numDocumento"}, kDetail);
  }
}

void check_number_or_range(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.text("tipoDocumento") == kSimplifiedInvoice) continue;
    if (line.has("numDocumento")) {
      document.forbid(line, {"docDel", "docAl"}, "Indique un solo número o un rango, no ambos.");
    } else {
      document.require(line, {"docDel", "docAl"}, "Indique el número del comprobante, o los dos extremos de un rango.");
    }
  }
}

void check_quantity_of_one(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.has("numDocumento") && line["cantidad"].integer() != 1) {
      document.warn(line, "cantidad", "Con un solo número de documento, la cantidad es 1.");
    }
  }
}

void check_voucher_dates(Inspection& document) {
  for (const Part& line : document.lines) {
    if (!line.has("numDocumento") && !line.has("codigoGeneracionRef")) continue;
    document.require(line, {"fechaEmision"}, "Un solo documento, o lo que anula un evento anterior, lleva su fecha.");
  }
}

void check_cancellations(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.has("codigoGeneracionRef") != document.lines.front().has("codigoGeneracionRef")) {
      document.warn(line, "codigoGeneracionRef",
                    "Un evento que anula lo informado en otro lo indica en todas sus líneas.");
    }
    if (!line.has("codigoGeneracionRef")) continue;
    const Original* earlier = find_original(document.input, line.text("codigoGeneracionRef"));
    for (const std::string& reported : {line.text("fechaEmision"), earlier ? earlier->figures.date : ""}) {
      if (reported.empty() || document.date() <= months_after(parse_date(reported).value(), 3)) continue;
      document.warn(line, "codigoGeneracionRef",
                    concat("Solo se anula lo de los últimos 3 meses, y esto es del ", reported, "."));
    }
  }
}

void check_earlier_events(Inspection& document) {
  using enum Original::Status;
  for (const Part& line : document.lines) {
    const Original* earlier = find_original(document.input, line.text("codigoGeneracionRef"));
    if (!earlier) continue;
    if (earlier->figures.type->code != document.input.type.code || earlier->status == kInvalidated ||
        earlier->status == kRefused) {
      document.warn(line, "codigoGeneracionRef", "No es un evento de operaciones especiales vigente.");
    }
  }
}

constexpr std::array kSpecialOperationList{
    rule::slip("evento-futuro", check_time_is_past, "It is timed more than 5 minutes ahead."),
    rule::slip(kZeroTotal, check_reported_total, "The total is $0.00."),
    rule::warned("tipos-mezclados", "V.63.2", check_one_voucher_type, "It reports one type of document."),
    rule::warned("rango-de-facturas", "V.64.3, 73.1, 74.1", check_range_of_invoices,
                 "Type 02 has both ends of a range, and no single number."),
    rule::warned("numero-o-rango", "V.64.2, 73.2, 74.2", check_number_or_range,
                 "Type 97 has a single number or a range, and not both."),
    rule::warned("cantidad-de-un-documento", "V.68.3", check_quantity_of_one,
                 "With a single number, the quantity is 1."),
    rule::warned("falta-fecha", "V.65.2", check_voucher_dates, "A single number, or an earlier event, needs a date."),
    rule::warned("anulacion-de-evento", "V.62.2, 62.3", check_cancellations,
                 "An earlier event is named on every line or on none, and is at most 3 months old."),
    rule::warned("evento-no-vigente", "V.62.1", check_earlier_events, "It is a 17 that is in force."),
    rule::written("V.72.1, 79.6, 81.3, 93, 94, 104", "Prices are without IVA, and taxed lines bear tax 20."),
};

}  // namespace

constexpr RuleSet kSpecialOperationRules{"Evento de operaciones especiales", kSpecialOperationList};

}  // namespace sudte::fiscal
