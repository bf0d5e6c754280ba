#pragma once

#include "fiscal/importing/finder.hpp"

namespace sudte::fiscal {

// The document or the invalidation that was sighted, or why it cannot be used.
Found interpreted(const Sighting& sighting);

// The electronic documents that one adjusts, settles or mentions, each once.
std::vector<GenerationCode> originals_named_by(const Figures& figures);

}  // namespace sudte::fiscal
