#pragma once

#include <chrono>
#include <memory>

#include "engine/documents/report_queue.hpp"
#include "engine/services.hpp"
#include "http/message.hpp"
#include "reports/month.hpp"

// A month's sealed documents as one file, read and written a few documents at a time, off the event loop. A file
// keeps its place in the report queue until it is destroyed, and holds a worker only while it makes a piece.
namespace sudte::engine {

std::shared_ptr<http::BodyStream> stream_sheet(const Services& services, ReportQueue::Place place, store::ScopeId scope,
                                               std::chrono::year_month month, std::unique_ptr<reports::Sheet> sheet);

// A zip of the JSON file of each document, and of each invalidation.
std::shared_ptr<http::BodyStream> stream_archive(const Services& services, ReportQueue::Place place,
                                                 store::ScopeId scope, std::chrono::year_month month);

}  // namespace sudte::engine
