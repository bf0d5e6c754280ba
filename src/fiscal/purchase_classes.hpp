#pragma once

#include <array>
#include <optional>

#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// The four income-tax codes of the F-07's annexes 3 and 5: operation, classification, sector and type of cost.
using PurchaseClasses = std::array<int, 4>;

// Taxed, a cost, commerce, bought locally.
inline constexpr PurchaseClasses kUsualPurchaseClasses{1, 1, 2, 5};

// A list of four codes that go together. Nothing if it is absent or wrong.
std::optional<PurchaseClasses> read_purchase_classes(const Field& field);

}  // namespace sudte::fiscal
