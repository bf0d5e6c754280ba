// 14, factura de sujeto excluido: the issuer buys from someone who is not registered for IVA.
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/priced_audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Shape excluded_subject_layout() {
  using namespace layout;
  return document({
      issuer("nit nrc nombre codActividad descActividad direccion telefono codEstable codPuntoVenta correo"),
      object("receptor", "tipoDocumento numDocumento nombre codActividad? descActividad? direccion telefono? correo?"),
      lines("numItem tipoItem cantidad codigo? uniMedida descripcion precioUni montoDescu compra"),
      summary("totalCompra descu totalDescu subTotal reteRenta totalPagar totalLetras? condicionOperacion pagos? "
              "observaciones?"),
      appendix(),
  });
}

void check_purchase_date(const SaleInput& input, const Json& /*sections*/) {
  const Date day = local_date(input.issued_at);
  const Date today = local_date(input.context.now);
  if (day.year() / day.month() + std::chrono::months(1) < today.year() / today.month()) {
    input.log().add("/issued_at", "Una factura de sujeto excluido no puede tener fecha anterior al mes pasado.");
  }
}

void check_purchased_kinds(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line["tipoItem"].integer() == kTaxLine)
      document.warn(line, "tipoItem", "Un sujeto excluido no cobra tributos.");
  }
}

constexpr std::array kExcludedSubjectList{
    rule::refused("IV.10.3", "It is dated in this month or the last."),
    rule::warned("tributo-en-compra", "IV.75.4", check_purchased_kinds, "No line is a tax."),
    rule::unsure("IV.127.2", "The purchase is above zero."),
};
constexpr RuleSet kExcludedSubjectRules{"Factura de sujeto excluido", kExcludedSubjectList};

constexpr std::array kPurchaseColumns{print::kItem,
                                      print::kQuantity,
                                      print::kUnit,
                                      print::kDescription,
                                      print::kPrice,
                                      print::kDiscount,
                                      print::amount_column("Compras", "compra")};

}  // namespace

DocumentType excluded_subject_v2() {
  return {.code = TypeCode("14"),
          .version = 2,
          .name = "Factura de sujeto excluido",
          .vat = Vat::kExcluded,
          .abilities = {.allows_contingency = true, .id_space = "14", .invalidated_on_any_day = true},
          .role = {.kind = BookRole::Kind::kPurchase, .annex = BookRole::Annex::kExcludedSubjects},
          .reader = {excluded_subject_layout()},
          .print = {.columns = kPurchaseColumns, .receiver_title = "Sujeto excluido"},
          .writer = Writer{.build = build_priced,
                           .audit = audit_priced,
                           .check = check_purchase_date,
                           .rules = priced_rules({&kPaymentRules, &kExcludedSubjectRules}),
                           .blank_sale = Json::object({{"customer", blank::person({{"address", blank::address()}})},
                                                       {"items", blank::items()},
                                                       {"income_withholding", false}})}};
}

DocumentType excluded_subject_v1() {
  DocumentType type = excluded_subject_v2().read_only(1);
  type.reader = {layout::changed(excluded_subject_layout(), "resumen", "ivaRete"),
                 {{"", "receptor", "sujetoExcluido"}, {"resumen", "ivaRete", "ivaRete1"}}};
  return type;
}

}  // namespace sudte::fiscal
