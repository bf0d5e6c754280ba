#include "fiscal/sale.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/drafting.hpp"
#include "fiscal/input/attachments.hpp"
#include "fiscal/input/envelope.hpp"
#include "fiscal/input/pass_through.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/input/shipment.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/issuer_section.hpp"
#include "fiscal/reading/figures_reader.hpp"
#include "fiscal/rules/inspection.hpp"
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

Json build_sections(SaleInput& input) {
  Json related = read_related(input);
  Body body = input.writer().build(input);
  return pick(input.layout(), {{"documentoRelacionado", std::move(related)},
                               {layout::customer_section(input.layout()), std::move(body.customer)},
                               {"otrosDocumentos", read_attachment(input, "associated_documents", "otrosDocumentos")},
                               {"ventaTercero", read_third_party(input, "third_party_sale", "ventaTercero")},
                               {"compraTercero", read_third_party(input, "third_party_purchase", "compraTercero")},
                               {"cuerpoDocumento", std::move(body.lines)},
                               {"resumen", std::move(body.summary)},
                               {"extension", std::move(body.extension)},
                               {"apendice", read_attachment(input, "appendix", "apendice")}});
}

void check_expected_total(const SaleInput& input, const Field& field, Decimal total) {
  const auto expected = field.decimal();
  if (expected && expected->rounded(2) != total && input.figures_known()) {
    field.fault(concat("El total calculado es ", dollars(total), ", y no ", dollars(*expected), "."));
  }
}

// A `dte` is checked under the common names, and its caller wrote the version's own.
template <class Findings>
Findings with_own_names(Findings findings, const Renames& renames) {
  constexpr std::string_view kDte = "/dte";
  for (auto& finding : findings) {
    if (!finding.pointer.starts_with(kDte)) continue;
    finding.pointer = concat(kDte, pointer_in_own_names(finding.pointer.substr(kDte.size()), renames));
  }
  return findings;
}

}  // namespace

Checked<Draft> draft_sale(const Json& sale, const SaleContext& context, const Inheritance& inherited) {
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

  SaleInput input{.sale = reader,
                  .context = context,
                  .type = *draft.type,
                  .inherited = inherited,
                  .issued_at = draft.issued_at,
                  .passes_through = dte.says_something()};
  if (const Original* replaced = find_original(input, in_stored_spelling(draft.replaces)))
    draft.replaces = replaced->id;
  input.notes = read_notes(input);
  input.shipment = read_shipment(input);
  Json sections = input.passes_through ? read_pass_through(input, dte) : build_sections(input);
  sections.set("emisor", issuer_section(input, draft, sections["cuerpoDocumento"]));
  place_notes(input, sections);
  reader.refuse(kSaleMembers,
                input.passes_through ? "No se admite junto con dte, que ya trae todo el contenido." : kNotForThisType);
  reader.finish();

  check_sections(input, sections);
  if (input.writer().check) input.writer().check(input, sections);
  draft.total = total_in(sections, input.type);
  check_expected_total(input, expected_total, draft.total);
  check_relations(input, sections);
  const Renames& renames = input.type.reader.renames;
  if (!log.empty()) return fail(with_own_names(log.take(), renames));

  if (auto customer = customer_in(sections, input.type)) {
    draft.customer_name = std::move(customer->name);
    draft.customer_email = std::move(customer->email);
    draft.customer_number = std::move(customer->document_number);
    draft.customer_nrc = std::move(customer->nrc);
  }
  draft.warnings = with_own_names(Inspection(input, draft, sections).run(), renames);
  draft.terms = std::move(input.terms);
  draft.links = std::move(input.links);
  for (const Relation& relation : input.related) {
    const auto code = GenerationCode::parse(relation.number);
    if (code && !relation.original) draft.unknown_originals.push_back(*code);
  }
  draft.sections = in_own_names(std::move(sections), renames).dump();
  return draft;
}

Checked<Draft> with_handling(Draft draft, const SaleContext& context) {
  if (draft.warnings.empty() || !(context.is_strict || context.issuer.is_strict)) return draft;
  return fail(as_faults(draft.warnings));
}

Checked<Draft> read_sale(const Json& sale, const SaleContext& context) {
  return draft_sale(sale, context, {}).and_then([&](Draft draft) { return with_handling(std::move(draft), context); });
}

}  // namespace sudte::fiscal
