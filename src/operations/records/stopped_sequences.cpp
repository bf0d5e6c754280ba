#include "operations/records/stopped_sequences.hpp"

#include <map>

#include "fiscal/issuer.hpp"
#include "fiscal/types.hpp"
#include "store/tables/scope_facts.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::operations {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char character : text) word += character == '\'' ? std::string("'\\''") : std::string(1, character);
  return word + "'";
}

// The URL is not repeated, since it may hold a password.
std::string location_flags(const store::Location& location) {
  return location.postgres_url.empty() ? "--data " + shell_word(location.folder.string())
                                       : "--database \"$SUDTE_DATABASE\"";
}

// Each series, and the flags that choose it.
std::map<std::string, std::string> series_flags(const fiscal::Issuer& issuer) {
  using enum fiscal::Numbering;
  std::map<std::string, std::string> flags;
  for (const fiscal::Establishment& establishment : issuer.establishments) {
    const std::string place = issuer.numbering == kIssuer ? "" : " --establishment " + establishment.code;
    for (const std::string& point : establishment.points_of_sale) {
      for (const fiscal::DocumentType* type : fiscal::current_types()) {
        if (!type->abilities.numbered) continue;
        flags[fiscal::series_of(issuer.numbering, establishment.code, point, type->code)] =
            issuer.numbering == kPointOfSaleAndType ? concat(place, " --point-of-sale ", point, " --type ", type->code)
                                                    : place;
      }
    }
  }
  return flags;
}

}  // namespace

std::vector<StoppedSequence> stopped_sequences(store::Connection& db, const store::Location& location,
                                               const AccountScope& owner, int year) {
  const auto restored_year = store::facts_of(db, owner.scope.id).numbering_rules.restored_year;
  if (!restored_year || year > *restored_year) return {};
  std::vector<StoppedSequence> stopped;
  for (const auto& [series, flags] : series_flags(fiscal::issuer_from_stored(owner.account.profile))) {
    const store::Sequence sequence = store::find_sequence(db, owner.scope.id, year, series);
    if (sequence.confirmed) continue;
    stopped.push_back({concat("sudte sequence set ", location_flags(location), " --account ", owner.account.nit,
                              " --environment ", owner.environment(), flags, " --next N  # the last on record is ",
                              std::to_string(sequence.last_number)),
                       sequence.last_number});
  }
  return stopped;
}

}  // namespace sudte::operations
