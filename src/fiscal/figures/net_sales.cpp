#include "fiscal/figures/net_sales.hpp"

#include "fiscal/dte.hpp"

namespace sudte::fiscal {

ByStatus net_sales_of(const Json& dte) {
  const Json& summary = summary_of(dte);
  const auto net = [&](std::string_view total, std::string_view discount) {
    return summary[total].decimal() - summary[discount].decimal();
  };
  const bool holds_vat = type_of(dte) == "01";
  const Decimal taxed = net("totalGravada", "descuGravada") + net("totalCompra", "descu");
  return {.taxed = holds_vat ? taxed.divided_by(kOnePlusVat) : taxed,
          .exempt = net("totalExenta", "descuExenta"),
          .not_subject = net("totalNoSuj", "descuNoSuj")};
}

}  // namespace sudte::fiscal
