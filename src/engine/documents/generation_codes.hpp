#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "signing/vault.hpp"
#include "store/tables/document.hpp"

// A sale's documents take the codes of one series, which a restored store arrives at again. Each code is a keyed hash,
// in the shape of a UUID v4: the first, of the sale's name; each later one, of the code before it.
//
// The key comes from the master key, the NIT and the environment, so it is the same in every backup. What goes into
// the hash is part of the stored format.
namespace sudte::engine {

class CodeSeries {
 public:
  CodeSeries(const signing::Vault& vault, const Nit& nit, std::string_view environment);

  GenerationCode first_for_external_id(std::string_view id_space, std::string_view external_id) const;
  GenerationCode first_for_key(std::string_view idempotency_key) const;
  // Where the series goes on after that document.
  GenerationCode after(const store::Document& document) const;
  GenerationCode after(const GenerationCode& code) const;

  // From `code` on, the first that no document has.
  std::vector<GenerationCode> unused(store::Connection& db, GenerationCode code, size_t count) const;

 private:
  GenerationCode derived(std::string_view kind, std::string_view text) const;

  const signing::Vault& vault_;
  std::string purpose_;
};

}  // namespace sudte::engine
