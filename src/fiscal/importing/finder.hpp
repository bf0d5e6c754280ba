#pragma once

#include <vector>

#include "fiscal/importing/found.hpp"

// Every program wraps a DTE in its own way, and under names of its own. So a document is found by its sections, a JWS
// by decoding it, and a seal by its form, wherever they are.
namespace sudte::fiscal {

// A document or an event, with all that stood beside it.
//
// One of its two copies may be empty. They are compact JSON, since an export has thousands, and each would take many
// times its text as a value.
struct Sighting {
  const std::string& best_copy() const { return signed_copy.empty() ? plain_copy : signed_copy; }

  GenerationCode generation_code;  // Empty if it has no valid one.
  bool is_invalidation = false;
  GenerationCode code_of_invalidated;
  std::string seal_of_invalidated;
  std::string plain_copy;
  std::string signed_copy;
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

// Tells whose the replies are that name no document, from their places among the documents of a list.
class Alternation {
 public:
  // For each element in turn. Its replies will follow `earlier_replies` others.
  void note(const Sightings& element, size_t earlier_replies);
  // Gives them their documents' codes, unless the order leaves a doubt.
  void name(std::vector<FoundReply>& replies) const;

 private:
  struct Place {
    size_t reply = 0;
    size_t documents_before = 0;
  };

  std::vector<GenerationCode> documents_;
  std::vector<Place> places_;
};

Sightings find_in(const Json& value);

}  // namespace sudte::fiscal
