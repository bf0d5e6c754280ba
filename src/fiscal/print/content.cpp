#include "fiscal/print/content.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "fiscal/events.hpp"
#include "fiscal/figures.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/payload.hpp"
#include "fiscal/print/invalidation_form.hpp"
#include "fiscal/print/sections.hpp"

namespace sudte::fiscal::print {
namespace {

constexpr const char* kDash = "–";

class ContentReader {
 public:
  ContentReader(const Json& dte, const Catalogs& catalogs) : dte_(dte), catalogs_(catalogs) {}

  // Empty for a field that is not to be shown. A member may be a path of two names: "medico/nit".
  std::string value_of(const Field& field, const Json& object) const {
    const size_t slash = field.member.find('/');
    const Json& owner = slash == std::string_view::npos ? object : object[field.member.substr(0, slash)];
    const Json* value = owner.find(field.member.substr(slash + 1));
    if (value == nullptr || (field.shown == Shown::kIfNotZero && value->decimal().is_zero())) return {};
    std::string shown = field.format({*value, owner, catalogs_});
    return shown.empty() && field.shown == Shown::kAlways ? kDash : shown;
  }

  Facts facts_of(Fields fields, const Json& object) const {
    Facts facts;
    for (const Field& field : fields) {
      std::string value = value_of(field, object);
      if (!value.empty()) facts.push_back({std::string(field.label), std::move(value)});
    }
    return facts;
  }

  std::string sentence_of(Fields fields, const Json& object) const {
    std::vector<std::string> parts;
    for (const auto& [label, value] : facts_of(fields, object)) {
      parts.push_back(label.empty() ? value : concat(label, ": ", value));
    }
    return joined(parts, " · ");
  }

  // One fact for each element, which the first field names.
  Facts list_of(Fields fields, const Json& list, std::string_view unnamed) const {
    Facts facts;
    for (const Json& element : list.elements()) {
      std::string name = value_of(fields.front(), element);
      facts.push_back({name.empty() ? std::string(unnamed) : std::move(name), sentence_of(fields.subspan(1), element)});
    }
    return facts;
  }

  std::vector<Panel> parties(const Form& form) const {
    std::vector<Panel> panels{{form.issuer_title, facts_of(sections::kParty, dte_["emisor"])}};
    const Json* receiver = dte_.find("receptor") ? dte_.find("receptor") : dte_.find("documento");
    if (!receiver) return panels;
    Facts facts = facts_of(sections::kParty, *receiver);
    if (facts.empty()) facts = {{"Nombre", kDash}, {"Documento", kDash}};
    panels.push_back({form.receiver_title, std::move(facts)});
    return panels;
  }

  // MH wants a dash for each of these sections that the type has and the document does not use.
  void add_references(Content& content) const {
    const auto add = [&](std::string_view title, std::string_view member, Fields fields) {
      const Json* section = dte_.find(member);
      if (!section) return;
      Facts facts = section->is_array() ? list_of(fields, *section, "Documento") : facts_of(fields, *section);
      if (facts.empty()) {
        content.unused_references.push_back({std::string(title), kDash});
      } else {
        content.references.push_back({title, std::move(facts), section->is_array()});
      }
    };
    add("Documentos relacionados", "documentoRelacionado", sections::kRelated);
    add("Otros documentos asociados", "otrosDocumentos", sections::kAssociated);
    add("Venta a cuenta de terceros", "ventaTercero", sections::kParty);
    add("Compra a cuenta de terceros", "compraTercero", sections::kParty);
  }

  Table table(const Form& form) const {
    const Json::Array& lines = dte_["cuerpoDocumento"].elements();
    Table table;
    std::vector<Field> fields;
    for (FormColumn column : form.columns) {
      const auto is_used = [&](const Json& line) { return !value_of(column.field, line).empty(); };
      if (column.field.shown == Shown::kIfNotZero && std::ranges::none_of(lines, is_used)) continue;
      column.field.shown = Shown::kAlways;
      fields.push_back(column.field);
      table.columns.push_back({column.role, column.field.label});
    }
    for (const Json& line : lines) {
      TableRow row{.details = sentence_of(sections::kLineDetails, line)};
      for (const Field& field : fields) row.cells.push_back(value_of(field, line));
      table.rows.push_back(std::move(row));
    }
    return table;
  }

  // An informative tax adds to no total, so it goes with the remarks, and the column of totals adds up.
  void add_summary(Content& content, const Json& summary) const {
    content.totals = facts_of(sections::kTotalsBeforeTaxes, summary);
    content.remarks = facts_of(sections::kRemarks, summary);
    for (const Json& tax : summary["tributos"].elements()) {
      const Json* row = catalogs_.find(Catalog::kTaxes, tax["codigo"].text());
      Facts& place = row && (*row)["section"].text() == "informative" ? content.remarks : content.totals;
      place.push_back({tax["descripcion"].text(), as::dollars({tax["valor"], tax, catalogs_})});
    }
    std::ranges::move(facts_of(sections::kTotalsAfterTaxes, summary), std::back_inserter(content.totals));
  }

  std::vector<Panel> closing(const Json& summary) const {
    std::vector<Panel> panels{{"Formas de pago", list_of(sections::kPayment, summary["pagos"], "A crédito"), true},
                              {"Apéndice", list_of(sections::kAppendix, dte_["apendice"], "Dato")}};
    std::erase_if(panels, [](const Panel& panel) { return panel.facts.empty(); });
    return panels;
  }

 private:
  const Json& dte_;
  const Catalogs& catalogs_;
};

std::vector<Notice> notices_of(const Json& identification, const Reception& reception) {
  std::vector<Notice> notices;
  if (reception.invalidated) notices.push_back(Notice::kInvalidated);
  if (identification["ambiente"].text() != "01") notices.push_back(Notice::kTest);
  // Not by tipoOperacion: the sale that met the outage keeps the bytes of a normal one.
  if (reception.seal.empty()) notices.push_back(reception.is_imported ? Notice::kUnsealed : Notice::kContingency);
  return notices;
}

// All but what tells a document from an invalidation.
Content shared_content(const Json& members, const Form& form, const Reception& reception, const Catalogs& catalogs) {
  const Json& identification = members["identificacion"];
  const Json& issuer = members["emisor"];
  const ContentReader reader(members, catalogs);
  Content content{
      .kind = "EVENTO ELECTRÓNICO",
      .business = issuer[issuer["nombreComercial"].is_null() ? "nombre" : "nombreComercial"].text(),
      .generation_code = generation_code_of(members),
      .notices = notices_of(identification, reception),
      .identifiers = reader.facts_of(sections::kIdentifiers, identification),
      .issuance = reader.facts_of(sections::kIssuance, identification),
      .parties = reader.parties(form),
      .table = reader.table(form),
  };
  const std::string_view no_seal = reception.is_imported ? kDash : "Pendiente";
  content.identifiers.push_back({"Sello de recepción", std::string(reception.seal.empty() ? no_seal : reception.seal)});
  reader.add_references(content);
  for (const FormSection& section : form.own_sections) {
    Facts facts = reader.facts_of(section.fields, members[section.member]);
    if (!facts.empty()) content.references.push_back({section.title, std::move(facts)});
  }
  return content;
}

Content document_content(const Figures& figures, const Reception& reception, const Catalogs& catalogs) {
  const DocumentType& type = *figures.type;
  Content content = shared_content(figures.members, type.print, reception, catalogs);
  if (type.abilities.numbered) content.kind = "DOCUMENTO TRIBUTARIO ELECTRÓNICO";
  content.title = type.name;
  content.verification_url = verification_url(figures.environment, figures.generation_code, figures.date);
  const ContentReader reader(figures.members, catalogs);
  const Json& summary = figures.members[layout::summary_section(type.reader.layout)];
  reader.add_summary(content, summary);
  content.closing = reader.closing(summary);
  return content;
}

Content invalidation_content(Json event, const Reception& reception, const Catalogs& catalogs) {
  if (version_of(event) < kInvalidationVersion) {
    event = in_common_names(std::move(event),
                            {{"identificacion", "fecEmi", "fecAnula"}, {"identificacion", "horEmi", "horAnula"}});
  }
  Content content = shared_content(event, kInvalidationForm, reception, catalogs);
  content.title = "Evento de invalidación";
  // MH's public page knows an invalidation only as the state of its document.
  content.verification_url = verification_url(event["identificacion"]["ambiente"].text(), invalidated_by(event),
                                              event["documento"]["fecEmi"].text());
  return content;
}

}  // namespace

Result<Content> content_of(Json payload, const Reception& reception, const Catalogs& catalogs) {
  if (payload["motivo"].find("tipoAnulacion")) return invalidation_content(std::move(payload), reception, catalogs);
  return figures_of(std::move(payload)).map([&](const Figures& figures) {
    return document_content(figures, reception, catalogs);
  });
}

std::string_view notice_text(Notice notice) {
  switch (notice) {
    case Notice::kInvalidated: return "DOCUMENTO INVALIDADO";
    case Notice::kTest: return "AMBIENTE DE PRUEBAS · DOCUMENTO SIN VALIDEZ LEGAL";
    case Notice::kContingency: return "EMITIDO EN CONTINGENCIA · SELLO DE RECEPCIÓN PENDIENTE";
    case Notice::kUnsealed: return "COPIA SIN SELLO DE RECEPCIÓN";
  }
  invariant_failed("Notice out of range");
}

}  // namespace sudte::fiscal::print
