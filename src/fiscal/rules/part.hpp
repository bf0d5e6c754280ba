#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// One object of a document: a section, or an entry of one. It has MH's members, under the common names.
struct Part {
  bool exists() const { return !json->is_null(); }
  const Json& operator[](std::string_view member) const { return (*json)[member]; }
  bool has(std::string_view member) const { return !(*json)[member].is_null(); }
  const std::string& text(std::string_view member) const { return (*json)[member].text(); }
  Decimal amount(std::string_view member) const { return (*json)[member].decimal(); }
  // Whether the amount is there, and is not zero.
  bool states(std::string_view member) const { return !amount(member).is_zero(); }
  // The number of the related document that a line belongs to.
  const std::string& reference() const {
    return text(has("codigoGeneracion") ? "codigoGeneracion" : "numeroDocumento");
  }
  bool lists_tax(std::string_view code) const {
    return std::ranges::count((*json)["tributos"].elements(), code, &Json::text) > 0;
  }

  const Json* json = nullptr;
  std::string_view section;
  std::optional<size_t> index;
};

// Where the caller wrote that member, or would have to. With no member, the part itself.
std::string pointer_in_sale(const SaleInput& input, const Part& part, std::string_view member);

}  // namespace sudte::fiscal
