#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/result.hpp"
#include "base/time.hpp"

namespace sudte::simulator {

// The members of a control request. Reading never fails: the first thing wrong is kept, to be asked for at the end.
class Order {
 public:
  // An empty body is an empty object.
  static Order from_body(std::string_view body);
  explicit Order(Json members) : members_(std::move(members)) {}

  void allow_only(std::initializer_list<std::string_view> names);
  bool has(std::string_view name) const { return !members_[name].is_null(); }

  // Without a fallback, the member is required.
  std::string text(std::string_view name, std::optional<std::string_view> fallback = std::nullopt);
  int64_t integer(std::string_view name, int64_t least, int64_t most, int64_t fallback);
  Duration seconds(std::string_view name);
  bool flag(std::string_view name);

  void complain(std::string message);
  [[nodiscard]] Result<void> outcome() const;

 private:
  Json members_;
  std::optional<std::string> complaint_;
};

}  // namespace sudte::simulator
