#pragma once

#include <string_view>

#include "fiscal/layout/fields.hpp"

// The sections that several types have in common.
namespace sudte::fiscal::layout {

constexpr size_t kMaxPayments = 100;
constexpr std::string_view kIssuerMembers =
    "nit nrc nombre codActividad descActividad nombreComercial direccion telefono correo codEstable codPuntoVenta";

constexpr std::string_view kTaxpayerMembers =
    "tipoDocumento numDocumento nrc? nombre codActividad descActividad nombreComercial? direccion telefono? correo?";

Shape issuer(std::string_view members = kIssuerMembers);
Shape related(std::string_view name = "documentoRelacionado?",
              std::string_view members = "tipoDocumento tipoGeneracion numeroDocumento fechaEmision");
Shape associated_documents();
Shape third_party_sale();
Shape third_party_purchase();
Shape lines(std::string_view members, size_t max_size = 2000);
Shape payments(std::string_view members = "codigo? montoPago referencia? plazo? periodo?");
Shape tax_totals(Sign sign = Sign::kNotNegative);
Shape summary(std::string_view members);
Shape appendix();
// Types 05, 06 and 09 want longer names in theirs.
Shape strict_appendix();

// Before Normativa 2.0, a third party had no tax domicile.
Shape old_third_party_sale();

// The names of the sections that hold the other party, and the totals.
std::string_view customer_section(const Shape& layout);
std::string_view summary_section(const Shape& layout);

}  // namespace sudte::fiscal::layout
