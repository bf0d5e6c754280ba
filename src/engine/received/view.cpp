#include "engine/received/view.hpp"

#include "fiscal/payload.hpp"

namespace sudte::engine {

Json view_of(const Tenant& tenant, const store::Received& received) {
  const store::Supplier& supplier = received.supplier;
  Json files = Json::Array{"document"};
  if (!received.reply_file.empty()) files.push_back("reply");
  if (!received.invalidation_file.empty()) files.push_back("invalidation");
  return Json::object({
      {"id", received.id},
      {"type", received.type},
      {"generation_code", received.generation_code},
      {"control_number", Json::or_null(received.control_number)},
      {"seal", Json::or_null(received.seal)},
      {"issued_on", received.issued_on},
      {"supplier",
       Json::object({{"name", supplier.name}, {"nit", supplier.nit}, {"nrc", Json::or_null(supplier.nrc)}})},
      {"taxed", received.taxed.fixed(2)},
      {"vat", received.vat.fixed(2)},
      {"total", received.total.fixed(2)},
      {"period", received.period},
      {"last_period", received.last_period},
      {"deductible", received.is_deductible()},
      {"classes", view_of(received.classes)},
      {"has_own_classes", received.own_classes.has_value()},
      {"invalidated_on", Json::or_null(received.invalidated_on)},
      {"warnings", fiscal::to_json(received.warnings).elements()},
      {"files", std::move(files)},
      {"created_at", rfc3339(received.created_at)},
      {"verification_url",
       fiscal::verification_url(tenant.credential.environment(), received.generation_code, received.issued_on)},
  });
}

Json view_of(const fiscal::PurchaseClasses& classes) { return Json::Array(classes.begin(), classes.end()); }

}  // namespace sudte::engine
