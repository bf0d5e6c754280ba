#pragma once

#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "engine/transaction.hpp"

// What a document's download_url leads to.
namespace sudte::engine {

struct LinkedDocument {
  store::Document document;
  std::shared_ptr<const Tenant> tenant;
};

Task<Refusable<LinkedDocument>> follow_link(Engine& engine, const DocumentId& id, std::string_view token);

struct Replacement {
  bool exists = false;
  std::optional<store::Document> visible;  // Nothing unless the same customer may see it.
};

Task<Refusable<Replacement>> replacement_of(Engine& engine, const store::Document& original);

// Ends the document's link and gives it another. Likewise for the other documents of its sale, whose pages lead to it.
Task<Refusable<store::Document>> renew_link(Engine& engine, const KeyClaim& claim, DocumentId id);

}  // namespace sudte::engine
