#pragma once

#include "books/day.hpp"
#include "engine/documents/downloads.hpp"
#include "store/tables/day_documents.hpp"

// Closing a till. Money counts on the day on which it moved, so a later refund, invalidation or replacement leaves a
// closed day as it was.
namespace sudte::engine {

Task<Refusable<books::Day>> report_day(Engine& engine, const Tenant& tenant, const store::TillDay& till_day);
Task<Refusable<Download>> print_day(Engine& engine, const Tenant& tenant, const store::TillDay& till_day,
                                    reports::Medium medium);

}  // namespace sudte::engine
