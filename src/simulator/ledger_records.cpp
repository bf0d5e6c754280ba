#include "simulator/ledger_records.hpp"

#include "base/bytes.hpp"

namespace sudte::simulator {
namespace {

Json balances_record(const Balances& balances) { return Json::Array(balances.begin(), balances.end()); }

Balances balances_in(const Json& record) {
  Balances balances{};
  for (size_t column = 0; column < balances.size(); ++column) balances[column] = record.elements().at(column).integer();
  return balances;
}

}  // namespace

Json record_of(const SealedDocument& document, const std::vector<Adjustment>& adjustments) {
  Json::Array drawn;
  for (const Adjustment& adjustment : adjustments) {
    drawn.push_back(Json::object({{"code", adjustment.original_code}, {"drawn", balances_record(adjustment.drawn)}}));
  }
  return Json::object({{"type", document.type->code},
                       {"description", document.description},
                       {"cents", document.total_cents},
                       {"balances", balances_record(document.balances)},
                       {"date", date_text(document.issued_on)},
                       {"sealed_in", document.sealed_in_year},
                       {"code", document.generation_code.view()},
                       {"number", document.control_number.view()},
                       {"digest", base64(document.jws_sha256.view())},
                       {"nit", document.nit.view()},
                       {"customer", document.customer_number.view()},
                       {"environment", document.environment.view()},
                       {"deferred", document.deferred},
                       {"adjustments", std::move(drawn)}});
}

SealedDocument document_in(const Json& record) {
  const DocumentType* type = find_type(record["type"].text());
  if (!type) throw std::runtime_error("the simulated MH's journal has a document of an unknown type");
  return {.type = type,
          .description = record["description"].text(),
          .total_cents = record["cents"].integer(),
          .balances = balances_in(record["balances"]),
          .issued_on = parse_date(record["date"].text()).value(),
          .sealed_in_year = static_cast<int16_t>(record["sealed_in"].integer()),
          .generation_code = ShortText<36>(record["code"].text()),
          .control_number = ShortText<31>(record["number"].text()),
          .jws_sha256 = ShortText<32>(from_base64(record["digest"].text()).value()),
          .nit = ShortText<14>(record["nit"].text()),
          .customer_number = ShortText<20>(record["customer"].text()),
          .environment = ShortText<2>(record["environment"].text()),
          .deferred = record["deferred"].is_true()};
}

std::vector<Adjustment> adjustments_in(const Json& record) {
  std::vector<Adjustment> adjustments;
  for (const Json& each : record["adjustments"].elements()) {
    adjustments.push_back({each["code"].text(), balances_in(each["drawn"])});
  }
  return adjustments;
}

}  // namespace sudte::simulator
