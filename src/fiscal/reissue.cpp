#include "fiscal/reissue.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "fiscal/drafting.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reading/members_of.hpp"

namespace sudte::fiscal {
namespace {

// Those that go beside a `dte`, which brings all else.
constexpr auto kEnvelopeMembers = std::to_array<std::string_view>(
    {"type", "external_id", "replaces", "establishment", "point_of_sale", "issued_at", "metadata", "merged_nit"});
// A request that changes one of these means to change the total. Any other must leave it as it is.
constexpr auto kFigureMembers = std::to_array<std::string_view>(
    {"items", "dte", "discounts", "charges", "prices_include_vat", "prices_include_levies", "vat_withholding",
     "vat_perception", "income_withholding", "amount", "without_perception", "commission", "commission_percent"});

bool is_envelope(std::string_view name) { return std::ranges::count(kEnvelopeMembers, name) > 0; }

bool gives_figures(const Json& body, const Json& original) {
  FaultLog ignored_faults;
  const auto says_something = [&](const Json& value) { return Field(value, {}, ignored_faults).says_something(); };
  const auto is_changed = [&](std::string_view name) {
    const Json* given = body.find(name);
    return given != nullptr && *given != original[name] && (says_something(*given) || says_something(original[name]));
  };
  const Json& shipment = body["export"];
  return std::ranges::any_of(kFigureMembers, is_changed) || !body["expected_total"].is_null() ||
         !shipment["freight"].is_null() || !shipment["insurance"].is_null();
}

Json without_references(const Json& list) {
  Json lines;
  for (Json line : list.elements()) {
    line.erase("related_document");
    lines.push_back(std::move(line));
  }
  return lines;
}

// Whether the original's member would contradict what the request gives.
bool gives_way(std::string_view name, const Json& body) {
  if (body.find(name) || (!body["dte"].is_null() && !is_envelope(name))) return true;
  if (name == "point_of_sale") return !body["establishment"].is_null();
  return name.starts_with("commission") &&
         (body.find("commission") != nullptr || body.find("commission_percent") != nullptr);
}

}  // namespace

Reissue::Reissue(const Json& body, const Original& original, const Catalogs& catalogs)
    : sale_(body), replaces_(original.id) {
  if (!body.is_object()) return;
  const Json members = members_of(original, catalogs);
  for (const auto& [name, value] : members.members()) {
    if (gives_way(name, body)) continue;
    const bool is_unbound = body.find("related") != nullptr && (name == "items" || name == "charges");
    sale_.add(name, is_unbound ? without_references(value) : value);
    inherited_.push_back(name);
  }
  if (!gives_figures(body, members)) total_ = original.figures.total;
}

Checked<Draft> Reissue::read(const SaleContext& context) const {
  auto draft = draft_sale(sale_, context, {.total = total_});
  if (!draft) {
    for (Fault& fault : draft.error()) explain(fault.pointer, fault.detail);
    return draft;
  }
  if (!draft->replaces.empty() && draft->replaces != replaces_) {
    return fail(Faults{{"/replaces", "El documento que se reemplaza es el de la ruta: omita replaces."}});
  }
  if (total_ && draft->total != *total_) {
    return fail(Faults{
        {"/expected_total", concat("El reemplazo sumaría ", dollars(draft->total), ", y el original suma ",
                                   dollars(*total_), ". Si es lo que busca, confirme ese total (`expected_total`).")}});
  }
  draft->replaces = replaces_;
  for (Warning& warning : draft->warnings) explain(warning.pointer, warning.detail);
  return with_handling(std::move(*draft), context);
}

void Reissue::explain(const std::string& pointer, std::string& detail) const {
  const std::vector<std::string_view> steps = split(pointer, '/');
  if (steps.size() < 2 || std::ranges::count(inherited_, steps[1]) == 0 || sale_[steps[1]].is_null()) return;
  detail += concat(" Se tomó del original (envíe `", steps[1], "` para cambiarlo, o null para quitarlo).");
}

}  // namespace sudte::fiscal
