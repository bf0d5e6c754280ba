#include "api/description.hpp"

#include "base/embedded.hpp"

namespace sudte::api {

std::span<const EmbeddedFile> openapi_files();

namespace {

Json merged_objects(Json whole, const Json& part) {
  for (const auto& [name, value] : part.members()) {
    whole.set(name, whole.find(name) ? merged_objects(whole[name], value) : value);
  }
  return whole;
}

}  // namespace

const Json& openapi_description() {
  static const Json description = [] {
    Json whole;
    for (const EmbeddedFile& file : openapi_files()) {
      whole = merged_objects(std::move(whole), Json::parse(file.content).value());
    }
    return whole;
  }();
  return description;
}

}  // namespace sudte::api
