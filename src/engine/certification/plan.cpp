#include "engine/certification/plan.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kEventsOfEachKind = 5;
constexpr int64_t kLargestCertificationCount = 10'000;
constexpr auto kSeriesKindName = enum_names<CertificationSeries::Kind>("documents", "invalidations", "contingencies");

std::vector<std::string> read_certified_types(const fiscal::Field& field, const Samples& samples) {
  std::vector<std::string> issuable;
  for (const fiscal::DocumentType* type : fiscal::current_types()) {
    if (samples.has(type->code)) issuable.emplace_back(type->code);
  }
  if (equal_ignoring_case(field.token(), "all")) return issuable;
  std::vector<std::string> wanted = field.present() ? std::vector<std::string>() : samples.usual_types();
  for (const fiscal::Field& type : field.elements(100)) {
    wanted.push_back(type.code(2));
    if (samples.has(wanted.back())) continue;
    type.fault(concat(fiscal::find_current(wanted.back()) ? "Un emisor sin NRC no puede emitir ese tipo. " : "",
                      "Debe ser uno de estos: ", joined(issuable, ", "), "."));
  }
  std::erase_if(issuable, [&](const std::string& type) { return std::ranges::count(wanted, type) == 0; });
  if (wanted.empty()) field.fault("Indique al menos un tipo de documento, o «all».");
  return issuable;
}

Json read_certified_party(const fiscal::Field& field) {
  if (field.present() && !field.json().is_object()) field.fault("Debe ser un objeto, como el cliente de una venta.");
  return field.present() ? field.json() : Json();
}

std::string name_of_series(const CertificationSeries& series) {
  if (series.kind == CertificationSeries::Kind::kDocuments)
    return std::string(fiscal::current(TypeCode(series.type)).name);
  return series.kind == CertificationSeries::Kind::kInvalidations ? "Eventos de invalidación"
                                                                  : "Eventos de contingencia";
}

}  // namespace

fiscal::Checked<CertificationPlan> CertificationPlan::read(const Json& body, bool issuer_has_nrc) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  CertificationPlan plan{
      read_certified_types(reader.optional("types"), Samples(issuer_has_nrc)),
      reader.optional("count").integer(1, kLargestCertificationCount).value_or(0),
      {read_certified_party(reader.optional("customer")), read_certified_party(reader.optional("supplier"))},
      reader.optional("run").integer(1, kLargestCertificationCount).value_or(1),
      issuer_has_nrc};
  reader.finish();
  return log.verdict(std::move(plan));
}

CertificationPlan CertificationPlan::from_stored(const Json& stored) {
  CertificationPlan plan{{},
                         stored["count"].integer(),
                         {stored["customer"], stored["supplier"]},
                         stored["run"].integer(),
                         stored["has_nrc"].is_true()};
  for (const Json& type : stored["types"].elements()) plan.types.push_back(type.text());
  return plan;
}

Json CertificationPlan::to_stored() const {
  return Json::object({{"types", types},
                       {"count", count},
                       {"customer", parties.customer},
                       {"supplier", parties.supplier},
                       {"run", run},
                       {"has_nrc", issuer_has_nrc}});
}

std::vector<CertificationSeries> CertificationPlan::series() const {
  using enum CertificationSeries::Kind;
  const Samples samples(issuer_has_nrc);
  const int64_t events = count > 0 ? count : kEventsOfEachKind;
  std::vector<CertificationSeries> all;
  all.reserve(types.size() + 2);
  for (const std::string& type : types) all.push_back({kDocuments, type, count > 0 ? count : samples.minimum_of(type)});
  all.push_back({kInvalidations, types.front(), events});
  const auto deferrable = std::ranges::find_if(
      types, [](const std::string& type) { return fiscal::current(TypeCode(type)).abilities.allows_contingency; });
  if (deferrable != types.end()) all.push_back({kContingencies, *deferrable, events});
  return all;
}

int64_t CertificationPlan::total() const {
  int64_t steps = 0;
  for (const CertificationSeries& each : series()) steps += each.count;
  return steps;
}

Json view_of(const std::optional<store::Certification>& certification) {
  const store::Certification record = certification.value_or(store::Certification());
  Json::Array steps;
  int64_t total = 0;
  if (certification) {
    for (const CertificationSeries& each : CertificationPlan::from_stored(record.plan).series()) {
      steps.push_back(Json::object({{"kind", kSeriesKindName(each.kind)},
                                    {"type", each.type},
                                    {"name", name_of_series(each)},
                                    {"done", std::clamp<int64_t>(record.done - total, 0, each.count)},
                                    {"total", each.count}}));
      total += each.count;
    }
  }
  return Json::object({{"status", certification ? store::kCertificationStatusName(record.status) : "not_started"},
                       {"done", record.done},
                       {"total", total},
                       {"steps", std::move(steps)},
                       {"run", std::max<int64_t>(record.plan["run"].integer(), 1)},
                       {"reason", Json::or_null(record.reason)}});
}

}  // namespace sudte::engine
