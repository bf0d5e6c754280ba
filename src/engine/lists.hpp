#pragma once

#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "engine/transaction.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/events.hpp"
#include "store/tables/serials.hpp"
#include "store/tables/timeline.hpp"

// A scope's documents and events, for callers to page through. The arguments must outlive the task.
namespace sudte::engine {

// Where the row with that id is in its list, for a page to start from.
Task<std::optional<int64_t>> serial_of(Engine& engine, const KeyClaim& claim, store::Listed table, std::string_view id);
Task<bool> may_see_document(Engine& engine, const KeyClaim& claim, const DocumentId& id);

Task<store::Page<store::Document>> list_documents(Engine& engine, const Tenant& tenant,
                                                  const store::DocumentFilter& filter, const store::PageRequest& page);
Task<store::Page<store::TimelineEntry>> timeline_of(Engine& engine, const store::Document& document,
                                                    const store::PageRequest& page);

// Each as its webhook's body.
Task<store::Page<Json>> list_events(Engine& engine, const Tenant& tenant, const store::EventFilter& filter,
                                    const store::PageRequest& page);
Task<Refusable<store::Event>> load_event(Engine& engine, const KeyClaim& claim, const EventId& id);

}  // namespace sudte::engine
