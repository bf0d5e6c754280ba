#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fiscal/importing/found.hpp"
#include "store/sql/connection.hpp"

// What was imported about a document, whether or not that is held yet. Files arrive in any order.
namespace sudte::store {

struct SupplementKey {
  enum class Kind {
    kReply,          // MH's, with the seal.
    kInvalidation,   // By `sender`, which counts only if that turns out to be the document's issuer.
    kOwnCopy,        // The file of one of the account's own documents. With no seal, the document waits here for one.
    kRejection,      // MH's.
    kUnsealedEvent,  // An invalidation under its own code, which is the one that MH's reply names.
    kSignature,      // Says that a received document's figures are those of a signed copy.
  };

  GenerationCode generation_code;  // The document's, or the event's.
  Kind kind{};
  std::string sender;
};

struct Supplement {
  std::string arrival;  // Names the row of the import that brought it.
  fiscal::Seal seal;
  std::string file;     // Its digest.
  std::string content;  // fiscal::SignedCopy::file(), for what is still to be applied.
};

std::optional<Supplement> find_supplement(Connection& db, ScopeId scope, const SupplementKey& key);
// Of the invalidations that name a document.
std::vector<std::string> invalidation_senders(Connection& db, ScopeId scope, const GenerationCode& code);
void delete_supplement(Connection& db, ScopeId scope, const SupplementKey& key);
// In place of any with that key.
void save_supplement(Connection& db, ScopeId scope, const SupplementKey& key, const Supplement& supplement);

}  // namespace sudte::store
