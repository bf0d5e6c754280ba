// The slips of a note, a return or a replacement that leaves out something of its original. POST /v1/documents takes no
// figure from an original, so it would seal another amount. A member that is stated, even as false, is no slip.

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/adjustment_checks.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kAdvice =
    " Una devolución (`refund`) o una corrección (`reissue`) lo toma todo del original.";

std::vector<const Original*> models_of(const Inspection& document) {
  if (document.input.relating().adjusts) return document.originals;
  const auto& corrected = document.input.context.corrected;
  const Original* replaced = find_original(document.input, corrected ? corrected->replaces : document.draft.replaces);
  return replaced ? std::vector{replaced} : std::vector<const Original*>();
}

// A `dte` states every figure, and a refund takes them all.
std::vector<const Original*> models_of_items(const Inspection& document) {
  return document.input.passes_through || document.input.inherited.figures ? std::vector<const Original*>()
                                                                           : models_of(document);
}

// A document for the same money has lost nothing that counts in it.
std::vector<const Original*> models_of_figures(const Inspection& document) {
  std::vector<const Original*> models = models_of_items(document);
  std::erase_if(models, [&](const Original* model) { return model->figures.total == document.draft.total; });
  return models;
}

void check_omitted_withholdings(Inspection& document) {
  const auto check = [&](Decimal original, std::string_view total, std::string_view member, std::string_view name) {
    const bool has_base = document.summary.states("totalGravada") || document.input.vat() == Vat::kExcluded;
    if (original.is_zero() || !has_base || !document.summary.has(total) || document.is_given(member)) return;
    document.warn(document.summary, total,
                  concat("El original llevó ", dollars(original), " de ", name,
                         ", y este documento no. Indique si lo lleva (`", member, "`).", kAdvice));
  };
  for (const Original* model : models_of_figures(document)) {
    check(model->figures.vat_withheld, "ivaRete", "vat_withholding", "IVA retenido");
    check(model->figures.vat_perceived, "ivaPerci", "vat_perception", "IVA percibido");
    check(model->figures.income_withheld, "reteRenta", "income_withholding", "renta retenida");
  }
}

// Format 1 did not keep how prices were given, but a line may repeat the original's price with its IVA.
bool repeats_a_shelf_price(const Inspection& document, const Original& model) {
  return model.figures.vat == Vat::kAdded && std::ranges::any_of(document.lines, [&](const Part& line) {
           const LineFigures* theirs = line.states("ventaGravada") ? counterpart(document, line, model) : nullptr;
           const Decimal price = line.amount("precioUni").rounded(2);
           return theirs && theirs->price && theirs->price->rounded(2) != price &&
                  theirs->price->times(kOnePlusVat, 2) == price;
         });
}

void check_price_terms(Inspection& document) {
  const Vat vat = document.input.vat();
  if (!is_domestic(vat) || !document.summary.states("totalGravada") || document.is_given("prices_include_vat")) return;
  for (const Original* model : models_of_figures(document)) {
    if (!is_domestic(model->figures.vat)) continue;
    const bool held_vat = model->prices_held_vat() || (vat == Vat::kAdded && repeats_a_shelf_price(document, *model));
    if (held_vat == (vat == Vat::kIncluded)) continue;
    document.warn(
        "/prices_include_vat",
        concat(held_vat ? "Los precios del original incluían el IVA, y a estos se les suma encima."
                        : "A los precios del original se les sumó el IVA, y estos se toman con el IVA incluido.",
               " Indique si lo incluyen (`prices_include_vat`).", kAdvice));
  }
}

void check_levy_terms(Inspection& document) {
  const auto is_fuel = [](const Part& line) { return line.lists_tax("D1") || line.lists_tax("C8"); };
  for (const Original* model : models_of_figures(document)) {
    if (!model->terms.prices_include_levies || document.is_given("prices_include_levies")) continue;
    if (std::ranges::none_of(document.lines, is_fuel)) continue;
    document.warn("/prices_include_levies",
                  concat("Los precios del original incluían FOVIAL y COTRANS, y a estos se les suman encima. Indique "
                         "si los incluyen (`prices_include_levies`).",
                         kAdvice));
  }
}

// The item that the caller gave for that line. Absent for a charge, and for a tax that is a line.
Field item_of(const Inspection& document, const Part& line) {
  const std::vector<std::string_view> steps = split(document.input.line_pointers.at(*line.index), '/');
  const Field items = document.input.sale.field()["items"];
  const bool is_item = steps.size() == 3 && steps[1] == "items";
  return items.at(is_item ? static_cast<size_t>(parse_integer(steps[2]).value()) : items.json().elements().size());
}

void check_omitted_taxes(Inspection& document) {
  for (const Original* model : models_of_figures(document)) {
    const TaxesOfOriginal taxes(document, *model);
    for (const Part& line : document.lines) {
      const Field item = item_of(document, line);
      const bool declines = item.json()["taxes"].is_array() && item.json()["taxes"].elements().empty();
      const std::string code = item.present() && !declines ? taxes.missing_from(line) : "";
      if (code.empty()) continue;
      document.warn(line, "tributos",
                    concat("En el original se cobró el tributo ", code,
                           ". Indique si este ítem lo lleva (`taxes`, o `[]` si no).", kAdvice));
    }
  }
}

void check_omitted_tax_status(Inspection& document) {
  for (const Original* model : models_of_items(document)) {
    for (const Part& line : document.lines) {
      const LineFigures* theirs = line.states("ventaGravada") ? counterpart(document, line, *model) : nullptr;
      if (theirs == nullptr || theirs->sales.sum() == theirs->sales.taxed || !is_domestic(document.input.vat()))
        continue;
      const Field item = item_of(document, line);
      if (!item.present() || item["tax_status"].present()) continue;
      document.warn(item["tax_status"].pointer(),
                    concat("En el original este ítem fue ", theirs->sales.exempt.is_zero() ? "no sujeto" : "exento",
                           ", y aquí se grava. Indique cómo lleva el IVA (`tax_status`).", kAdvice));
    }
  }
}

void check_omitted_discounts(Inspection& document) {
  if (document.is_given("discounts")) return;
  for (const Original* model : models_of_figures(document)) {
    const bool all_discounted = !(model->figures.discounts.sum() + model->figures.purchase_discount).is_zero();
    for (const Part& line : document.lines) {
      const LineFigures* theirs = counterpart(document, line, *model);
      if (theirs == nullptr || theirs->price != line.amount("precioUni") ||
          (theirs->discount.is_zero() && !all_discounted))
        continue;
      const Field item = item_of(document, line);
      if (!item.present() || item["discount"].present() || item["discount_percent"].present()) continue;
      document.warn(
          item["discount"].pointer(),
          concat("En el original este ítem tuvo descuento. Indique su descuento (`discount`), o 0 si no lleva.",
                 kAdvice));
    }
  }
}

void check_establishment(Inspection& document) {
  if (document.is_given("establishment") || document.input.context.corrected) return;
  for (const Original* model : models_of(document)) {
    if (model->establishment == document.draft.establishment) continue;
    document.warn("/establishment",
                  concat("El original es del establecimiento ", model->establishment, ", y este sale de ",
                         document.draft.establishment, ". Indique de cuál sale (`establishment`).", kAdvice));
  }
}

constexpr std::array kOmissionList{
    rule::slip("retencion-omitida", check_omitted_withholdings,
               "The original had IVA withheld or perceived, or income tax withheld, and the sale does not say whether "
               "it does."),
    rule::slip("precios-con-otro-iva", check_price_terms,
               "The original's prices held the IVA and these are taken as net, or the other way round."),
    rule::slip("precios-sin-tributos", check_levy_terms,
               "The original's prices held the fuel levies, and these are taken as without them."),
    rule::slip("tributo-omitido", check_omitted_taxes,
               "An item lacks a tax that it bore in the original, or that every item there bore. `\"taxes\": []` says "
               "that it has none."),
    rule::slip("exencion-omitida", check_omitted_tax_status,
               "An item was exempt or not subject in the original, and has no `tax_status`."),
    rule::slip("descuento-omitido", check_omitted_discounts,
               "An item had a discount in the original, and has the same price with no `discount`."),
    rule::slip("otro-establecimiento", check_establishment,
               "The original is of another establishment, and the sale names none."),
};

}  // namespace

constexpr RuleSet kOmissionRules{"What a note, a return or a replacement leaves out of its original", kOmissionList};

}  // namespace sudte::fiscal
