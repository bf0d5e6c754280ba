#pragma once

#include <vector>

#include "fiscal/importing/found.hpp"

// Every program wraps a DTE in its own way, and under names of its own. So a document is found by its sections, a JWS
// by decoding it, and a seal by its form, wherever they are.
namespace sudte::fiscal {

// A document or an event, with all that stood beside it. One of the two copies may be null.
struct Sighting {
  const Json& best_copy() const { return signed_copy.is_null() ? plain_copy : signed_copy; }

  GenerationCode generation_code;  // Empty if it has no valid one.
  Json plain_copy;
  Json signed_copy;
  std::string jws;
  Seal seal;
  GenerationCode foreign_reply;  // The code that the reply beside it names, if that is not its own.
  bool has_foreign_jws = false;
  bool was_rejected = false;  // MH's reply beside it says so.
};

struct Sightings {
  std::vector<Sighting> documents;
  std::vector<FoundReply> replies;  // Those that stand beside no document. A rejection has no seal.
};

Sightings find_in(const Json& value);

// Whether it is an invalidation event.
bool is_invalidation(const Json& payload);

}  // namespace sudte::fiscal
