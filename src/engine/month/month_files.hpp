#pragma once

#include <chrono>
#include <memory>

#include "engine/services.hpp"
#include "http/message.hpp"
#include "reports/month.hpp"

// A month's sealed documents as one file, read and written a few documents at a time, off the event loop.
namespace sudte::engine {

std::shared_ptr<http::BodyStream> stream_sheet(const Services& services, store::ScopeId scope,
                                               std::chrono::year_month month, std::unique_ptr<reports::Sheet> sheet);

// A zip of the JSON file of each document, and of each invalidation.
std::shared_ptr<http::BodyStream> stream_archive(const Services& services, store::ScopeId scope,
                                                 std::chrono::year_month month);

}  // namespace sudte::engine
