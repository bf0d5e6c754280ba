#include <algorithm>

#include "base/text.hpp"
#include "fiscal/events.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {
namespace {

// CAT-009, from the letter that MH gave the establishment.
std::string_view establishment_type(std::string_view code) {
  if (code.starts_with('S')) return "01";
  if (code.starts_with('B')) return "04";
  return code.starts_with('P') ? "07" : "02";
}

}  // namespace

Checked<Declaration> read_contingency(const Json& body, const Issuer& issuer) {
  FaultLog log;
  Reader reader(body, log);
  const auto cause = read_numeric_code(reader.required("cause"), Catalogs::builtin(), Catalog::kContingencyCauses);
  const Field reason = reader.optional("reason");
  const Field description = reader.optional("description");
  const Field site = reader.optional("establishment");
  reader.finish();

  std::string establishment = site.code();
  if (site.present() && !issuer.find_establishment(establishment)) {
    site.fault(concat("La cuenta no tiene el establecimiento «", establishment, "»."));
  }
  if (reason.present() && description.present()) description.fault("Indique reason o description, no ambos.");
  Deferral deferral{static_cast<int>(cause.value_or(0)), (reason.present() ? reason : description).text(500)};
  if (deferral.cause == Deferral::kOtherCause && !reason.present() && !description.present()) {
    reason.fault("La causa 5 (otro) exige explicar el motivo.");
  }
  return log.verdict(Declaration{std::move(deferral), std::move(establishment)});
}

std::string render_contingency(const Issuer& issuer, const ContingencyReport& report) {
  const Instant end = std::max(report.to, report.from + std::chrono::seconds(1));
  Json::Array documents;
  documents.reserve(report.documents.size());
  for (const Listed& listed : report.documents) {
    documents.push_back(Json::object(
        {{"noItem", documents.size() + 1}, {"tipoDoc", listed.type}, {"codigoGeneracion", listed.generation_code}}));
  }
  Json event;
  event.add("identificacion", Json::object({{"version", kContingencyVersion},
                                            {"ambiente", report.environment},
                                            {"codigoGeneracion", report.event_code},
                                            {"fTransmision", local_date_text(report.now)},
                                            {"hTransmision", local_time_text(report.now)}}));
  event.add("emisor", Json::object({{"nit", issuer.nit},
                                    {"nombre", issuer.name},
                                    {"nombreResponsable", issuer.responsible.name},
                                    {"tipoDocResponsable", issuer.responsible.document_type},
                                    {"numeroDocResponsable", issuer.responsible.document_number},
                                    {"tipoEstablecimiento", establishment_type(report.establishment)},
                                    {"codEstableMH", Json::or_null(report.establishment)},
                                    {"codPuntoVentaMH", nullptr},
                                    {"telefono", issuer.details_at(report.establishment).phone},
                                    {"correo", issuer.email}}));
  event.add("detalleDTE", std::move(documents));
  event.add("motivo", Json::object({{"fInicio", local_date_text(report.from)},
                                    {"fFin", local_date_text(end)},
                                    {"hInicio", local_time_text(report.from)},
                                    {"hFin", local_time_text(end)},
                                    {"tipoContingencia", report.deferral.cause},
                                    {"motivoContingencia", Json::or_null(report.deferral.reason)}}));
  return event.dump();
}

}  // namespace sudte::fiscal
