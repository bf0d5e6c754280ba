#include "engine/documents/view.hpp"

#include <algorithm>
#include <iterator>
#include "base/bytes.hpp"
#include "base/text.hpp"
#include "fiscal/payload.hpp"

namespace sudte::engine {
namespace {

Json invalidation_view(const lifecycle::Invalidation& invalidation) {
  constexpr std::array<std::string_view, 3> kReasons{"error", "rescinded", "other"};
  return Json::object({{"status", lifecycle::kInvalidationStatusName(invalidation.status)},
                       {"reason", kReasons.at(static_cast<size_t>(invalidation.reason) - 1)},
                       {"replacement_id", Json::or_null(invalidation.replacement_id)},
                       {"automatic", invalidation.automatic},
                       {"generation_code", invalidation.generation_code},
                       {"seal", Json::or_null(invalidation.seal)},
                       {"mh", invalidation.mh ? view_of(*invalidation.mh) : Json()}});
}

Json warnings_view(const store::Document& document) {
  Json::Array warnings = document.summary.warnings.elements();
  if (const auto& invalidation = document.state.invalidation) {
    std::ranges::copy(invalidation->warnings.elements(), std::back_inserter(warnings));
  }
  return warnings;
}

Json download_url(const Services& services, const store::Document& document) {
  // A pending document's link is on its slip, and leads to its files once it has a seal.
  const bool has_link = is_deliverable(document.state) || lifecycle::is_pending(document.state.status);
  if (services.settings.public_url.empty() || !has_link) return nullptr;
  return concat(services.settings.public_url, "/d/", document.id, "/", download_token(services.vault, document));
}

}  // namespace

Json view_of(const Services& services, const Tenant& tenant, const store::Document& document) {
  const lifecycle::State& state = document.state;
  const store::Summary& summary = document.summary;
  Json view = Json::object({
      {"id", document.id},
      {"type", document.type},
      {"environment", tenant.environment()},
      {"status", lifecycle::kStatusName(state.status)},
      {"origin", store::kOriginName(document.origin)},
      {"external_id", Json::or_null(document.external_id)},
      {"generation_code", document.generation_code},
      {"control_number", Json::or_null(summary.control_number)},
      {"seal", Json::or_null(state.seal)},
      {"revision", state.revision},
      {"version", document.version},
      {"issued_at", rfc3339(summary.issued_at)},
      {"total", summary.total.fixed(2)},
      {"establishment", document.establishment},
      {"point_of_sale", document.point_of_sale},
      {"customer_name", Json::or_null(summary.customer_name)},
      {"metadata", summary.metadata},
      {"replaces", Json::or_null(document.replaces)},
      {"replaced_by", Json::or_null(state.replaced_by)},
      {"adjustments", Json::Array(document.adjustments.begin(), document.adjustments.end())},
      {"warnings", warnings_view(document)},
      {"contingency_id", Json::or_null(document.contingency_id)},
      {"created_at", rfc3339(document.created_at)},
      {"sealed_at", view_of(state.sealed_at)},
      {"mh", state.mh ? view_of(*state.mh) : Json()},
      {"invalidation", state.invalidation ? invalidation_view(*state.invalidation) : Json()},
      {"next_attempt_at", view_of(state.next_attempt_at)},
      {"correctable_until", view_of(state.correctable_until)},
      {"verification_url", fiscal::verification_url(tenant.credential.environment(), document.generation_code,
                                                    local_date_text(summary.issued_at))},
      {"download_url", download_url(services, document)},
  });
  add_attention(view, state.shown_attention());
  return view;
}

Json view_of(const lifecycle::Message& message) {
  return Json::object(
      {{"code", Json::or_null(message.code)}, {"message", message.text}, {"observations", message.observations}});
}

Json view_of(const store::TimelineEntry& entry) {
  Json view =
      Json::object({{"id", std::to_string(entry.position)}, {"at", rfc3339(entry.created_at)}, {"kind", entry.kind}});
  for (const auto& [name, value] : entry.detail.members()) view.add(name, value);
  if (!entry.reply.empty() && is_utf8(entry.reply)) view.add("body", entry.reply);
  return view;
}

Json view_of(std::optional<Instant> instant) { return instant ? Json(rfc3339(*instant)) : Json(); }

void add_attention(Json& view, lifecycle::Attention attention) {
  view.add({{"attention", Json::or_null(lifecycle::instruction(attention))},
            {"attention_code", Json::or_null(lifecycle::kAttentionName(attention))}});
}

bool is_deliverable(const lifecycle::State& state) {
  return lifecycle::is_sealed(state.status) || (state.deferred && lifecycle::is_pending(state.status));
}

std::string download_token(const signing::Vault& vault, const store::Document& document) {
  return hex(vault.tag("download", concat(document.id, document.state.link_salt)));
}

}  // namespace sudte::engine
