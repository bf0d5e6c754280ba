#pragma once

#include <optional>

#include "base/time.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// A moment that MH takes as fecEmi and horEmi, in whole seconds.
std::optional<Instant> read_issue_time(const Field& field, Instant now);
// The date of a document that exists already.
std::optional<Date> read_document_date(const Field& field, Instant now);

}  // namespace sudte::fiscal
