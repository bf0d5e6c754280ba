#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace sudte {

// The stored or published names of an enumeration's values, in the order of their declaration.
template <class Enum, size_t Count>
struct EnumNames {
  constexpr std::string_view operator()(Enum value) const { return all.at(static_cast<size_t>(value)); }

  constexpr std::optional<Enum> parse(std::string_view name) const {
    const auto found = std::ranges::find(all, name);
    return found == all.end() ? std::nullopt : std::optional(static_cast<Enum>(found - all.begin()));
  }

  std::array<std::string_view, Count> all;
};

template <class Enum, class... Names>
constexpr EnumNames<Enum, sizeof...(Names)> enum_names(Names... names) {
  return {{names...}};
}

}  // namespace sudte
