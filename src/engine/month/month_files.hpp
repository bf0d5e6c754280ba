#pragma once

#include <chrono>
#include <memory>

#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "http/message.hpp"
#include "reports/month.hpp"

// A month's sealed documents as one file, read and written a few documents at a time, off the event loop. A file
// keeps its place in the report queue until it is destroyed, and holds a worker only while it makes a piece.
namespace sudte::engine {

struct MonthFile {
  std::shared_ptr<http::BodyStream> stream;
  int64_t unsealed = 0;  // The month's documents that it lacks.
};

// With no sheet, a zip of the JSON file of each document, and of each invalidation.
Task<Refusable<MonthFile>> open_month_file(Engine& engine, const Tenant& tenant, std::chrono::year_month month,
                                           std::unique_ptr<reports::Sheet> sheet);

}  // namespace sudte::engine
