#pragma once

#include "engine/accounts/tenants.hpp"
#include "store/tables/document.hpp"
#include "store/tables/timeline.hpp"

// A document as callers see it, in responses and in events.
namespace sudte::engine {

Json view_of(const Services& services, const Tenant& tenant, const store::Document& document);
Json view_of(const lifecycle::Message& message);
Json view_of(const store::TimelineEntry& entry);
// Null for no time.
Json view_of(std::optional<Instant> instant);
// Adds `attention` and `attention_code`.
void add_attention(Json& view, lifecycle::Attention attention);

// Whether the customer may be given its files.
bool is_deliverable(const lifecycle::State& state);
// The secret part of its download_url.
std::string download_token(const signing::Vault& vault, const store::Document& document);

}  // namespace sudte::engine
