#include "fiscal/refund.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "fiscal/drafting.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/refund/share.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kMostLines = 2000;

// The members of a sale that a refund takes too.
constexpr auto kRefundMembers = std::to_array<std::string_view>(
    {"external_id", "establishment", "point_of_sale", "issued_at", "notes", "metadata", "expected_total"});
// Only for an original of an earlier version, whose customer may not meet today's rules.
constexpr std::string_view kCustomerOfRefund = "customer";

// Whether notes that were written by hand have given back all the money of its column, and not its goods.
bool is_paid_back(const SoldItem& item, const Remainder& remainder) {
  if (item.is_charge()) return remainder.left.charges.is_zero();
  const Decimal amount = item.line.amount().times_ratio(item.left, item.line.quantity);
  return amount.rounded(2) > kCent && remainder.left.sales[item.line.status].is_zero();
}

std::string_view why_not_an_item(const Remainder& remainder, size_t number) {
  return remainder.sold.lines.at(number - 1).kind == kTaxLine
             ? "Esa línea es un tributo, que se devuelve con su ítem."
             : "Esa línea es un abono, que se reparte entre las devoluciones.";
}

void read_refunded_line(const Field& field, const Remainder& remainder, std::vector<Decimal>& quantities) {
  Reader entry(field);
  const Field line = entry.required("line");
  const Field given = entry.optional("quantity");
  entry.finish();
  const auto number = line.integer(1, std::ssize(remainder.sold.lines));
  const Decimal asked = read_amount(given, Sign::kPositive);
  if (!number) return;

  const auto item = std::ranges::find(remainder.items, static_cast<size_t>(*number), &SoldItem::number);
  if (item == remainder.items.end()) {
    line.fault(std::string(why_not_an_item(remainder, static_cast<size_t>(*number))));
    return;
  }
  Decimal& quantity = quantities[static_cast<size_t>(item - remainder.items.begin())];
  if (!quantity.is_zero()) line.fault("La línea está repetida.");
  if (item->left.is_zero() || is_paid_back(*item, remainder)) line.fault("Esa línea ya se devolvió por completo.");
  quantity = given.present() ? asked : item->left;
  if (quantity > item->left && !item->left.is_zero())
    given.fault(concat("De esa línea solo quedan ", item->left.text(), " por devolver."));
  if (item->is_charge() && quantity < item->left) given.fault("Un cargo se devuelve entero.");
}

// One for each item. A charge that is not named goes back with the last of the goods.
std::vector<Decimal> read_quantities(const Field& list, const Remainder& remainder) {
  const std::vector<SoldItem>& items = remainder.items;
  const auto refundable = [&](const SoldItem& item) { return is_paid_back(item, remainder) ? Decimal() : item.left; };
  std::vector<Decimal> quantities(items.size());
  if (list.json().is_array() && list.json().elements().empty())
    list.fault("Indique alguna línea (u omita `lines` para devolver todo lo que queda).");
  for (const Field& entry : list.elements(kMostLines)) read_refunded_line(entry, remainder, quantities);

  bool has_goods = false;
  bool leaves_goods = false;
  for (size_t at = 0; at < items.size(); ++at) {
    if (items[at].is_charge()) continue;
    if (!list.present()) quantities[at] = refundable(items[at]);
    has_goods = has_goods || !quantities[at].is_zero();
    leaves_goods = leaves_goods || quantities[at] < refundable(items[at]);
  }
  if (!has_goods && list.log().empty()) {
    const bool is_over = !leaves_goods && remainder.left.charges.is_zero();
    list.fault(is_over ? "El documento ya se devolvió por completo."
                       : "Un cargo solo se devuelve junto con algún ítem.");
  }
  for (size_t at = 0; at < items.size() && !leaves_goods; ++at) {
    if (items[at].is_charge()) quantities[at] = refundable(items[at]);
  }
  return quantities;
}

Json sale_of_refund(const Json& body, const Original& original, const Totals& totals) {
  const DocumentType& type = *refund_type(*original.figures.type);
  Json sale = Json::object({{"type", type.code},
                            {"establishment", original.establishment},
                            {"related", Json::Array{Json::object({{"document_id", original.id}})}}});
  if (body["establishment"].is_null()) sale.add("point_of_sale", original.point_of_sale);
  if (type.reader.layout["resumen"].has("condicionOperacion") && !totals.payable().is_zero()) {
    sale.add("payment", Json::object({{"condition", original.figures.members["resumen"]["condicionOperacion"]}}));
  }
  for (const std::string_view member : kRefundMembers) {
    if (!body[member].is_null()) sale.set(member, body[member]);
  }
  if (!body[kCustomerOfRefund].is_null()) sale.add(kCustomerOfRefund, body[kCustomerOfRefund]);
  return sale;
}

bool is_in_refund(std::string_view pointer) {
  return std::ranges::any_of(kRefundMembers, [&](std::string_view member) {
    return pointer.substr(std::min<size_t>(1, pointer.size())).starts_with(member);
  });
}

}  // namespace

const DocumentType* refund_type(const DocumentType& type) {
  if (type.vat == Vat::kWithheld) return nullptr;
  const auto refunds_it = [&](const DocumentType* other) {
    return other->abilities.relating.capped && other->abilities.relating.lists(type.code);
  };
  const auto found = std::ranges::find_if(current_types(), refunds_it);
  return found == current_types().end() ? nullptr : *found;
}

Checked<Draft> read_refund(const Json& body, const SaleContext& context) {
  const Original& original = context.originals.front();
  const Remainder remainder = remainder_of(original, context.catalogs);
  FaultLog log;
  Reader reader(body, log);
  const std::vector<Decimal> quantities = read_quantities(reader.optional("lines"), remainder);
  for (const std::string_view member : kRefundMembers) reader.optional(member);
  const bool takes_customer = !original.figures.type->writer;
  if (takes_customer) reader.optional(kCustomerOfRefund);
  reader.finish();
  if (!log.empty()) return fail(log.take());

  const PricedFigures figures = share_of(remainder, quantities, context.catalogs);
  if (figures.totals.payable() > remainder.left.total) {
    return fail(
        Faults{{"/lines", concat("Devolvería ", dollars(figures.totals.payable()),
                                 ", y tras los ajustes hechos a mano solo quedan ", dollars(remainder.left.total),
                                 ". Devuelva menos, o emita este también a mano.")}});
  }
  auto draft = draft_sale(sale_of_refund(body, original, figures.totals), context, {.figures = &figures});
  if (!draft) {
    for (Fault& fault : draft.error()) {
      if (!is_in_refund(fault.pointer) && !(takes_customer && fault.pointer.starts_with("/customer")))
        fault.pointer = "";
    }
    return draft;
  }

  // What merely repeats the original cannot be helped, and was warned of there.
  std::erase_if(draft->warnings, [&](const Warning& each) {
    const bool is_of_its_size = each.code == kZeroTotal && !original.figures.total.is_zero();
    return !is_in_refund(each.pointer) && !each.pointer.starts_with("/related") && !is_of_its_size;
  });
  for (Warning& warning : draft->warnings) warning.pointer = is_in_refund(warning.pointer) ? warning.pointer : "";
  for (size_t at = 0; at < quantities.size(); ++at) {
    if (!quantities[at].is_zero()) draft->terms.refunded[remainder.items[at].number] = quantities[at];
  }
  return with_handling(std::move(*draft), context);
}

}  // namespace sudte::fiscal
