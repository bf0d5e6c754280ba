#include "fiscal/layout/renames.hpp"

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

std::string_view other_name(std::string_view section, std::string_view name, const Renames& renames) {
  for (const Rename& rename : renames) {
    if (rename.section != section) continue;
    if (name == rename.common) return rename.own;
    if (name == rename.own) return rename.common;
  }
  return name;
}

// Of an object, or of each object of a list.
Json with_other_names(std::string_view section, const Json& value, const Renames& renames) {
  if (value.is_array()) {
    Json::Array elements;
    for (const Json& element : value.elements()) elements.push_back(with_other_names(section, element, renames));
    return elements;
  }
  if (!value.is_object()) return value;
  Json::Object members;
  for (const auto& [name, member] : value.members()) members.emplace_back(other_name(section, name, renames), member);
  return members;
}

}  // namespace

Json in_common_names(Json document, const Renames& renames) {
  if (renames.empty()) return document;
  Json renamed = Json::object();
  for (const auto& [own, section] : document.members()) {
    const std::string_view common = other_name("", own, renames);
    renamed.add(common, with_other_names(common, section, renames));
  }
  return renamed;
}

Json in_own_names(Json document, const Renames& renames) {
  if (renames.empty()) return document;
  Json renamed = Json::object();
  for (const auto& [common, section] : document.members()) {
    renamed.add(other_name("", common, renames), with_other_names(common, section, renames));
  }
  return renamed;
}

std::string pointer_in_own_names(std::string_view pointer, const Renames& renames) {
  const std::vector<std::string_view> steps = split(pointer, '/');
  std::string renamed;
  for (size_t depth = 1; depth < steps.size(); ++depth) {
    const bool is_member = depth == 2 || (depth == 3 && all_digits(steps[2]));
    const std::string_view step = steps[depth];
    renamed += concat("/", depth == 1 || is_member ? other_name(is_member ? steps[1] : "", step, renames) : step);
  }
  return renamed;
}

}  // namespace sudte::fiscal
