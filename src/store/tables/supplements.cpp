#include "store/tables/supplements.hpp"

#include "base/enum_names.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

constexpr auto kSupplementName =
    enum_names<SupplementKey::Kind>("reply", "invalidation", "own_copy", "rejection", "unsealed_event", "signature");

}  // namespace

std::optional<Supplement> find_supplement(Connection& db, ScopeId scope, const SupplementKey& key) {
  return db.one(
      "SELECT arrival, seal, sealed_at, file, content FROM supplements "
      "WHERE scope = $1 AND generation_code = $2 AND kind = $3 AND sender = $4",
      {scope, key.generation_code, kSupplementName(key.kind), key.sender}, [](Row& row) {
        return Supplement{row.text(), {row.text(), row.optional_instant()}, row.text(), unpack(row.blob())};
      });
}

std::vector<std::string> invalidation_senders(Connection& db, ScopeId scope, const GenerationCode& code) {
  return db.all(
      "SELECT sender FROM supplements WHERE scope = $1 AND generation_code = $2 AND kind = $3 ORDER BY sender",
      {scope, code, kSupplementName(SupplementKey::Kind::kInvalidation)}, &Row::text);
}

void delete_supplement(Connection& db, ScopeId scope, const SupplementKey& key) {
  db.execute("DELETE FROM supplements WHERE scope = $1 AND generation_code = $2 AND kind = $3 AND sender = $4",
             {scope, key.generation_code, kSupplementName(key.kind), key.sender});
}

void save_supplement(Connection& db, ScopeId scope, const SupplementKey& key, const Supplement& supplement) {
  db.execute(
      "INSERT INTO supplements (scope, generation_code, kind, sender, arrival, seal, sealed_at, file, content) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (scope, generation_code, kind, sender) "
      "DO UPDATE SET arrival = $5, seal = $6, sealed_at = $7, file = $8, content = $9",
      {scope, key.generation_code, kSupplementName(key.kind), key.sender, supplement.arrival, supplement.seal.text,
       supplement.seal.given_at, supplement.file, Blob{pack(supplement.content)}});
}

}  // namespace sudte::store
