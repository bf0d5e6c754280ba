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
constexpr auto kMembersWithoutFigures = std::to_array<std::string_view>(
    {"customer", "goods_title", "related", "payment", "third_party_sale", "third_party_purchase",
     "associated_documents", "appendix", "notes", "period", "settlement_code", "document_count", "delivered_by"});

bool is_envelope(std::string_view name) { return std::ranges::count(kEnvelopeMembers, name) > 0; }

bool bears_figures(const Json::Member& member) {
  return !is_envelope(member.first) && std::ranges::count(kMembersWithoutFigures, member.first) == 0;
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
  if (std::ranges::none_of(body.members(), bears_figures)) total_ = original.figures.total;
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
    return fail(
        Faults{{"/expected_total", concat("El reemplazo sumaría ", dollars(draft->total), ", y el original suma ",
                                          dollars(*total_), ". Si es lo que busca, confírmelo con expected_total.")}});
  }
  draft->replaces = replaces_;
  for (Warning& warning : draft->warnings) explain(warning.pointer, warning.detail);
  return with_handling(std::move(*draft), context);
}

void Reissue::explain(const std::string& pointer, std::string& detail) const {
  const std::vector<std::string_view> steps = split(pointer, '/');
  if (steps.size() < 2 || std::ranges::count(inherited_, steps[1]) == 0 || sale_[steps[1]].is_null()) return;
  detail += concat(" Se tomó del original: para cambiarlo, envíe ", steps[1], " completo, o null para quitarlo.");
}

}  // namespace sudte::fiscal
