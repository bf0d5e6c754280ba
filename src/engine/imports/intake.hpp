#pragma once

#include <optional>
#include <string>

#include "engine/imports/import_row.hpp"
#include "engine/imports/upload.hpp"
#include "fiscal/importing/file_reader.hpp"
#include "fiscal/issuer.hpp"
#include "hacienda/ministry.hpp"
#include "store/tables/supplements.hpp"

namespace sudte::engine {

// Names one import, through all its attempts.
struct ImportId {
  static ImportId make(Instant now, Random& random) { return {now, random.next() >> 1U}; }
  // The two are each other's reverse.
  std::string text() const;
  static ImportId from_text(std::string_view text);

  Instant began;
  uint64_t seed = 0;
};

// One write of an import.
struct ImportTarget {
  store::Connection& db;
  store::ScopeId scope{};
  const fiscal::Issuer& account;
  const hacienda::Credential& credential;  // For its environment.
  Instant now;
  ImportId import_id;
};

// One arrival, within that write.
struct Intake : ImportTarget {
  // The id of what this arrival makes. Every attempt of an import gives the same, so one that is resumed knows its
  // own documents from those that were there before, and answers as the first would have.
  std::string make_id(std::string_view prefix) const;
  // Stores the arrival's file, and gives its digest.
  std::string keep_file() const;

  std::optional<store::Supplement> supplement(const store::SupplementKey& key) const;
  // Where that issuer's invalidation of a document is kept, under either of its numbers, or else would be.
  store::SupplementKey invalidation_key(const GenerationCode& code, const std::string& issuer) const;
  // Keeps the arrival as that supplement, unless there is one already that is no worse. False if another brought it.
  bool keep_as(const store::SupplementKey& key, const fiscal::Seal& seal, std::string content) const;

  const Arrival& arrival;
  size_t position = 0;  // In the import.
};

// The document or the invalidation that a supplement holds.
template <class Found>
Found content_of(const store::Supplement& supplement) {
  std::vector<fiscal::Found> found = fiscal::read_dte_text(supplement.content);
  auto* wanted = std::get_if<Found>(&found.front());
  if (!wanted) throw store::Unavailable("a stored supplement cannot be read");
  wanted->copy.seal = supplement.seal;
  return std::move(*wanted);
}

}  // namespace sudte::engine
