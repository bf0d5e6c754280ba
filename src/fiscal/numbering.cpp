#include "fiscal/numbering.hpp"

#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte::fiscal {

std::string series_of(Numbering numbering, std::string_view establishment, std::string_view point_of_sale,
                      const TypeCode& type) {
  switch (numbering) {
    case Numbering::kEstablishment: return std::string(establishment);
    case Numbering::kIssuer: return {};
    case Numbering::kPointOfSaleAndType: return concat(establishment, point_of_sale, "-", type);
  }
  invariant_failed("Numbering out of range");
}

ControlNumber control_number(const TypeCode& type, std::string_view establishment, std::string_view point_of_sale,
                             int64_t number) {
  return ControlNumber(
      concat("DTE-", type, "-", establishment, point_of_sale, "-", zero_padded(static_cast<uint64_t>(number), 15)));
}

}  // namespace sudte::fiscal
