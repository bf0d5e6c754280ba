#include "engine/documents/generation_codes.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {

CodeSeries::CodeSeries(const signing::Vault& vault, const Nit& nit, std::string_view environment)
    : vault_(vault), purpose_(concat("generation-code/", nit, "/", environment)) {}

GenerationCode CodeSeries::first_for_external_id(std::string_view id_space, std::string_view external_id) const {
  return derived(concat("id/", id_space), external_id);
}

GenerationCode CodeSeries::first_for_key(std::string_view idempotency_key) const {
  return derived("key", idempotency_key);
}

GenerationCode CodeSeries::after(const store::Document& document) const {
  // One that was issued before MH could be asked has a random code, outside the series.
  const GenerationCode& unchecked = document.state.unchecked_code;
  return unchecked.empty() ? after(document.generation_code) : unchecked;
}

GenerationCode CodeSeries::after(const GenerationCode& code) const { return derived("after", code); }

std::vector<GenerationCode> CodeSeries::unused(store::Connection& db, GenerationCode code, size_t count) const {
  std::vector<GenerationCode> codes;
  while (true) {
    if (!store::is_code_taken(db, code)) codes.push_back(code);
    if (codes.size() == count) return codes;
    code = after(code);
  }
}

GenerationCode CodeSeries::derived(std::string_view kind, std::string_view text) const {
  return GenerationCode(uuid_of(vault_.tag(purpose_, concat(kind, "/", text))));
}

}  // namespace sudte::engine
