#pragma once

#include <string>

#include "base/decimal.hpp"

namespace sudte::fiscal {

// "CIENTO TRECE 50/100 USD". Empty for an amount that no document can hold.
std::string in_words(Decimal amount);

}  // namespace sudte::fiscal
