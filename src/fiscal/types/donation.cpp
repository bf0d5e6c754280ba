// 15, comprobante de donación: the issuer receives a gift, and the customer is the donor.
#include "fiscal/types/donation.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/type_rules.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kCashIsOne = "En una donación en efectivo la cantidad es 1.";
constexpr std::string_view kOnlyGoodsDepreciate = "Solo los bienes llevan depreciación.";

Shape donation_layout() {
  using namespace layout;
  return document({
      issuer(
          "tipoDocumento numDocumento nrc nombre codActividad descActividad nombreComercial direccion telefono correo "
          "codEstable codPuntoVenta"),
      object("receptor",
             "tipoDocumento numDocumento nrc? nombre codActividad? descActividad? direccion? telefono? correo? "
             "codDomiciliado codPais"),
      list("otrosDocumentos", 10, "codDocAsociado descDocumento? detalleDocumento?"),
      lines("numItem tipoDonacion cantidad codigo? uniMedida descripcion tipoDepreciacion valorUni valor"),
      summary("valorTotal totalLetras? pagos?").where("pagos", payments("codigo? montoPago referencia?")),
      appendix(),
  });
}

Json read_gift(const Field& field, size_t number, const Catalogs& catalogs) {
  Reader item(field);
  const Gift kind = item.optional("kind")
                        .choice<Gift>({{"cash", kGiftOfCash}, {"goods", kGiftOfGoods}, {"service", kGiftOfService}})
                        .value_or(kGiftOfGoods);
  const Field quantity_field = kind == kGiftOfCash ? item.optional("quantity") : item.required("quantity");
  const Field depreciation_field = item.optional("depreciation");
  const Decimal quantity = quantity_field.present() ? read_amount(quantity_field, Sign::kPositive) : Decimal(1);
  const Decimal price = read_amount(item.required("unit_price"));
  const Decimal depreciation = read_amount(depreciation_field);
  const Decimal value = quantity.times(price) - depreciation;
  if (value > kMaxAmount) field.fault("El valor de la línea supera el máximo que admite Hacienda.");
  if (kind == kGiftOfCash && quantity != Decimal(1)) quantity_field.fault(std::string(kCashIsOne));
  if (kind != kGiftOfGoods && !depreciation.is_zero()) depreciation_field.fault(std::string(kOnlyGoodsDepreciate));
  if (value.is_negative() && !field.log().has_fault_in(field.pointer()))
    depreciation_field.fault("Supera el valor del bien.");

  const auto unit = read_numeric_code(item.optional("unit"), catalogs, Catalog::kUnits);
  Json line = Json::object({{"numItem", number},
                            {"tipoDonacion", static_cast<int>(kind)},
                            {"cantidad", quantity},
                            {"codigo", Json::or_null(item.optional("code").text(25))},
                            {"uniMedida", unit.value_or(kind == kGiftOfGoods ? kEach : kOtherUnit)},
                            {"descripcion", item.required("description").text(1500)},
                            {"tipoDepreciacion", depreciation},
                            {"valorUni", price},
                            {"valor", value}});
  item.finish();
  return line;
}

Body build_donation(SaleInput& input) {
  Body body{.customer = read_customer(input)};
  Decimal total;
  Decimal cash;
  for (const Field& item : input.sale.required("items").elements(input.layout()["cuerpoDocumento"].max)) {
    Json line = read_gift(item, body.lines.elements().size() + 1, input.catalogs());
    total += line["valor"].decimal();
    if (line["tipoDonacion"].integer() == kGiftOfCash) cash += line["valor"].decimal();
    body.lines.push_back(std::move(line));
  }
  Payment payment = read_payment(input, cash.rounded(2));
  body.summary = Json::object({{"valorTotal", total.rounded(2)},
                               {"totalLetras", in_words(total)},
                               {"pagos", cash.is_zero() ? Json() : std::move(payment.entries)}});
  return body;
}

Json members_of_donation(const Figures& document) {
  constexpr std::array<std::string_view, 3> kKinds{"cash", "goods", "service"};
  Json items;
  for (const Json& line : document.members["cuerpoDocumento"].elements()) {
    // An imported one may state any number.
    const auto kind = static_cast<size_t>(line["tipoDonacion"].integer() - kGiftOfCash);
    items.push_back(Json::object({{"kind", kind < kKinds.size() ? Json(kKinds.at(kind)) : line["tipoDonacion"]},
                                  {"description", line["descripcion"]},
                                  {"quantity", line["cantidad"]},
                                  {"unit_price", line["valorUni"]},
                                  {"depreciation", line["tipoDepreciacion"]},
                                  {"unit", line["uniMedida"]},
                                  {"code", line["codigo"]}}));
  }
  return Json::object({{"items", std::move(items)}});
}

void audit_donation(const SaleInput& /*input*/, const Field& dte) {
  const StatedRows lines = rows_of(dte["cuerpoDocumento"]);
  for (const StatedAmounts& line : lines) {
    const Decimal kind = line["tipoDonacion"];
    if (kind == Decimal(kGiftOfCash) && line["cantidad"] != Decimal(1))
      line.field()["cantidad"].fault(std::string(kCashIsOne));
    if (kind != Decimal(kGiftOfGoods) && !line["tipoDepreciacion"].is_zero()) {
      line.field()["tipoDepreciacion"].fault(std::string(kOnlyGoodsDepreciate));
    }
    line.expect("valor", line["cantidad"].times(line["valorUni"]) - line["tipoDepreciacion"]);
  }
  StatedAmounts(dte["resumen"]).expect_cents("valorTotal", column_sum(lines, "valor"));
}

constexpr auto kDonationColumns = std::to_array<print::FormColumn>({
    print::kItem,
    {print::Role::kLabel, {"Tipo de donación", "tipoDonacion", print::as::name<Catalog::kDonationKinds>}},
    print::kQuantity,
    print::kUnit,
    print::kDescription,
    {print::Role::kPrice, {"Valor unitario", "valorUni", print::as::amount}},
    print::amount_column("Depreciación", "tipoDepreciacion"),
    print::amount_column("Valor donado", "valor"),
});

}  // namespace

DocumentType donation_v2() {
  const Json authorization = blank::list_of_one({{"code", 1}, {"identification", ""}, {"description", ""}});
  return {.code = TypeCode("15"),
          .version = 2,
          .name = "Comprobante de donación",
          .abilities = {.id_space = "15"},
          .reader = {.layout = donation_layout(), .total = "valorTotal"},
          .print = {.columns = kDonationColumns, .issuer_title = "Donatario", .receiver_title = "Donante"},
          .writer = Writer{.build = build_donation,
                           .audit = audit_donation,
                           .rules = {&kIdentificationRules, &kCustomerRules, &kAssociatedRules, &kDonationRules},
                           .members_of = members_of_donation,
                           .needs_nrc = false,
                           .blank_sale = Json::object(
                               {{"customer", blank::person({{"activity_code", ""}, {"address", blank::address()}})},
                                {"items", blank::items()},
                                {"associated_documents", authorization}})}};
}

DocumentType donation_v1() {
  DocumentType type = donation_v2().read_only(1);
  type.reader.renames = {{"", "emisor", "donatario"},
                         {"", "receptor", "donante"},
                         {"cuerpoDocumento", "tipoDepreciacion", "depreciacion"}};
  return type;
}

}  // namespace sudte::fiscal
