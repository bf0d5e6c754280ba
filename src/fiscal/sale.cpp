#include "fiscal/sale.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/input/attachments.hpp"
#include "fiscal/input/envelope.hpp"
#include "fiscal/input/filing.hpp"
#include "fiscal/input/pass_through.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/shipment.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/output/issuer_section.hpp"
#include "fiscal/rules/relations.hpp"
#include "fiscal/rules/sections.hpp"

namespace sudte::fiscal {
namespace {

// The members that depend on the type. Where one does not apply, it is better to say so than to call it unknown.
constexpr auto kSaleMembers = std::to_array<std::string_view>({"customer",
                                                               "items",
                                                               "prices_include_vat",
                                                               "prices_include_levies",
                                                               "discounts",
                                                               "charges",
                                                               "vat_withholding",
                                                               "vat_perception",
                                                               "income_withholding",
                                                               "payment",
                                                               "related",
                                                               "goods_title",
                                                               "export",
                                                               "third_party_sale",
                                                               "third_party_purchase",
                                                               "associated_documents",
                                                               "appendix",
                                                               "merged_nit",
                                                               "notes",
                                                               "withholding_code",
                                                               "period",
                                                               "amount",
                                                               "without_perception",
                                                               "commission",
                                                               "commission_percent",
                                                               "settlement_code",
                                                               "document_count",
                                                               "delivered_by"});

Json build_sections(Filing& filing) {
  Json related = read_related(filing);
  Body body = filing.form.build(filing);
  return pick(filing.layout(), {{"documentoRelacionado", std::move(related)},
                                {filing.layout().has("receptor") ? "receptor" : "documento", std::move(body.customer)},
                                {"otrosDocumentos", read_attachment(filing, "associated_documents", "otrosDocumentos")},
                                {"ventaTercero", read_third_party(filing, "third_party_sale", "ventaTercero")},
                                {"compraTercero", read_third_party(filing, "third_party_purchase", "compraTercero")},
                                {"cuerpoDocumento", std::move(body.lines)},
                                {"resumen", std::move(body.summary)},
                                {"extension", std::move(body.extension)},
                                {"apendice", read_attachment(filing, "appendix", "apendice")}});
}

void check_expected_total(const Filing& filing, const Field& field, Decimal total) {
  const auto expected = field.decimal();
  if (expected && expected->rounded(2) != total && filing.figures_known()) {
    field.fault(concat("El total calculado es ", dollars(total), ", y no ", dollars(*expected), "."));
  }
}

}  // namespace

Checked<Draft> read_sale(const Json& sale, const SaleContext& context) {
  FaultLog log;
  Reader reader(sale, log);
  Draft draft = read_envelope(reader, context);
  const Field dte = reader.optional("dte");
  const Field expected_total = reader.optional("expected_total");
  if (!draft.type) {
    for (const std::string_view member : kSaleMembers) reader.optional(member);
    reader.finish();
    return fail(log.take());
  }

  Filing filing{.sale = reader,
                .context = context,
                .form = draft.type->form(),
                .issued_at = draft.issued_at,
                .passes_through = dte.says_something()};
  filing.notes = read_notes(filing);
  filing.shipment = read_shipment(filing);
  Json sections = filing.passes_through ? read_pass_through(filing, dte) : build_sections(filing);
  sections.set("emisor", issuer_section(filing, draft, sections["cuerpoDocumento"]));
  place_notes(filing, sections);
  reader.refuse(kSaleMembers,
                filing.passes_through ? "No se admite junto con dte, que ya trae todo el contenido." : kNotForThisType);
  reader.finish();

  check_sections(filing, sections);
  if (filing.form.check) filing.form.check(filing, sections);
  draft.total = total_of(sections);
  check_expected_total(filing, expected_total, draft.total);
  check_relations(filing, sections);
  if (!log.empty()) return fail(log.take());

  draft.customer_name = customer_name_of(sections);
  draft.customer_email = customer_email_of(sections);
  draft.links = std::move(filing.links);
  draft.sections = sections.dump();
  return draft;
}

}  // namespace sudte::fiscal
