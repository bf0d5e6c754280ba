#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "fiscal/layout/shape.hpp"

namespace sudte::fiscal {

// An object of a document, read against its layout. A member that the layout lacks reads as zero or empty. One that
// the layout has must be there, and an amount must be a number: otherwise `fault` gets the first such JSON pointer.
class StrictObject {
 public:
  StrictObject(const Json& document, const Shape& layout, std::string& fault)
      : json_(&document), shape_(&layout), fault_(&fault) {}

  // False if the layout lacks it, or if it is null.
  bool exists() const { return shape_ != nullptr; }
  bool has(std::string_view name) const { return exists() && shape_->has(name); }

  StrictObject object(std::string_view name) const;
  std::vector<StrictObject> list(std::string_view name) const;
  const Json& value(std::string_view name) const;
  const std::string& text(std::string_view name) const { return value(name).text(); }
  std::optional<Decimal> optional_amount(std::string_view name) const;
  Decimal amount(std::string_view name) const { return optional_amount(name).value_or(Decimal()); }
  // Checks that no amount of the layout is missing, here or in any object within.
  void require_every_amount() const;

 private:
  StrictObject part(const Json& json, const Shape* shape, std::string pointer) const;
  // Null if the layout lacks it. A value that is null where it may not be is a fault.
  const Json& non_null(std::string_view name) const;
  void note_fault(std::string_view name) const;

  const Json* json_;
  const Shape* shape_;
  std::string* fault_;
  std::string pointer_;
};

}  // namespace sudte::fiscal
