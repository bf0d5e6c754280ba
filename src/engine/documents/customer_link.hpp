#pragma once

#include "engine/engine.hpp"
#include "engine/refusal.hpp"

// What a document's download_url leads to.
namespace sudte::engine {

struct LinkedDocument {
  store::Document document;
  std::shared_ptr<const Tenant> tenant;
};

Task<Refusable<LinkedDocument>> follow_link(Engine& engine, const DocumentId& id, std::string_view token);

struct Replacement {
  bool exists = false;
  DocumentId visible_id;  // Empty unless the same customer may see it.
};

Task<Refusable<Replacement>> replacement_of(Engine& engine, const store::Document& original);

}  // namespace sudte::engine
