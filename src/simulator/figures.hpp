#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "base/json.hpp"

namespace sudte::simulator {

// The figures of one part of a document: its summary or one line. A figure that is absent reads as zero, so types
// that differ only in which figures they have can share a formula.
class Figures {
 public:
  // The first wrong figure of the whole document is kept in `fault`.
  Figures(const Json& part, std::string path, int places, std::optional<std::string>& fault)
      : part_(part), path_(std::move(path)), places_(places), fault_(fault) {}

  const Json& json() const { return part_; }
  Decimal operator[](std::string_view name) const { return part_[name].decimal(); }

  // Checks the figure, if this part has it, against one formula or several readings.
  void expect(std::string_view name, Decimal computed) const { expect_any(name, {computed}); }
  void expect_any(std::string_view name, std::initializer_list<Decimal> readings) const;
  // For a value that is not a plain member; a fault is reported under `name`.
  void compare(std::string_view name, Decimal stated, std::initializer_list<Decimal> readings) const;
  void require(std::string_view name, bool holds) const;

 private:
  const Json& part_;
  std::string path_;
  int places_;
  std::optional<std::string>& fault_;
};

// The sum of one member over an array of objects.
Decimal column_sum(const Json& rows, std::string_view column);

}  // namespace sudte::simulator
