#include "fiscal/input/sale_input.hpp"

#include <algorithm>
#include <array>

namespace sudte::fiscal {
namespace {

bool bears_on_figures(const Fault& fault) {
  static constexpr auto kWordySections = std::to_array<std::string_view>(
      {"/customer", "/external_id", "/establishment", "/point_of_sale", "/issued_at", "/notes", "/metadata", "/payment",
       "/appendix", "/associated_documents", "/third_party", "/goods_title", "/expected_total", "/dte/receptor",
       "/dte/apendice", "/dte/otrosDocumentos", "/dte/ventaTercero", "/dte/identificacion", "/dte/emisor"});
  static constexpr auto kWordyMembers = std::to_array<std::string_view>(
      {"/description", "/code", "/kind", "/unit", "/descripcion", "/uniMedida", "/numItem"});
  const std::string& pointer = fault.pointer;
  if (pointer.find("/taxes/") != std::string::npos) return true;
  return std::ranges::none_of(kWordySections, [&](std::string_view name) { return pointer.starts_with(name); }) &&
         std::ranges::none_of(kWordyMembers, [&](std::string_view name) { return pointer.ends_with(name); });
}

}  // namespace

void SaleInput::fault(std::string_view member_pointer, std::string_view dte_pointer, std::string detail) const {
  log().add(std::string(passes_through ? dte_pointer : member_pointer), std::move(detail));
}

bool SaleInput::figures_known() const { return std::ranges::none_of(log().faults(), bears_on_figures); }

}  // namespace sudte::fiscal
