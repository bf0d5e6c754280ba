#pragma once

#include <string_view>
#include <vector>

#include "fiscal/layout/shape.hpp"

// The vocabulary of a layout. MH gives a field the same rule in nearly every type, so a layout only lists names,
// separated by spaces; "?" after a name lets it be null. Names are literals.
namespace sudte::fiscal::layout {

Shape text(size_t min_length, size_t max_length);
Shape untyped_identity(size_t max_length);
Shape integer(size_t min, size_t max);
Shape amount(Sign sign = Sign::kNotNegative);
Shape money(Sign sign = Sign::kNotNegative);
Shape code(Catalog catalog);

Shape object(std::string_view name, std::string_view members);
Shape list(std::string_view name, size_t max_size, std::string_view members);
// The layout, with these members added to one of its sections, and those removed.
Shape changed(const Shape& layout, std::string_view section, std::string_view added, std::string_view removed = {});
// Every section but identificacion.
Shape document(std::vector<Shape> sections);

}  // namespace sudte::fiscal::layout
