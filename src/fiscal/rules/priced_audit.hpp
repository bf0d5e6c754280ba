#pragma once

#include "fiscal/figures/basket.hpp"
#include "fiscal/input/filing.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// Checks the figures of any `dte` with priced lines.
void audit_priced(const Filing& filing, const Field& dte, Vat vat);

template <Vat kVat>
void audit_priced(const Filing& filing, const Field& dte) {
  audit_priced(filing, dte, kVat);
}

}  // namespace sudte::fiscal
