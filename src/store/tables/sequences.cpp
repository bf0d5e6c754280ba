#include "store/tables/sequences.hpp"

#include "base/text.hpp"

namespace sudte::store {

namespace {

std::string fact_name(int year, std::string_view series) { return concat(std::to_string(year), series); }

// Most issuers have one establishment, and call it the same.
void remember_sequence_of_group(Connection& db, int year, std::string_view series) {
  db.visit(
      "SELECT g.scope, s.last_number, s.confirmed FROM unnest($1::bigint[]) g (scope) LEFT JOIN LATERAL "
      "(SELECT * FROM sequences WHERE scope = g.scope AND year = $2 AND series = $3 LIMIT 1) s ON TRUE",
      {db.scopes_to_read_together(), year, series}, [&](Row& row) {
        const ScopeId scope = row.scope();
        db.remembered<Sequence>(scope, fact_name(year, series),
                                [&] { return Sequence{year, std::string(series), row.integer(), row.flag()}; });
      });
}

}  // namespace

Sequence find_sequence(Connection& db, ScopeId scope, int year, std::string_view series) {
  if (!db.scopes_to_read_together().empty() && !db.remembers(scope, fact_name(year, series))) {
    remember_sequence_of_group(db, year, series);
  }
  return db.remembered<Sequence>(scope, fact_name(year, series), [&] {
    Sequence sequence{year, std::string(series)};
    db.visit("SELECT last_number, confirmed FROM sequences WHERE scope = $1 AND year = $2 AND series = $3",
             {scope, year, series}, [&](Row& row) {
               sequence.last_number = row.integer();
               sequence.confirmed = row.flag();
             });
    return sequence;
  });
}

std::vector<Sequence> sequences_of(Connection& db, ScopeId scope) {
  return db.all("SELECT year, series, last_number, confirmed FROM sequences WHERE scope = $1 ORDER BY year, series",
                {scope}, [](Row& row) { return Sequence{row.small_integer(), row.text(), row.integer(), row.flag()}; });
}

void save_sequence(Connection& db, ScopeId scope, const Sequence& sequence) {
  db.execute(
      "INSERT INTO sequences (scope, year, series, last_number, confirmed) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (scope, year, series) DO UPDATE SET last_number = $4, confirmed = $5",
      {scope, sequence.year, sequence.series, sequence.last_number, sequence.confirmed});
  db.remembered<Sequence>(scope, fact_name(sequence.year, sequence.series), [] { return Sequence(); }) = sequence;
}

void raise_sequence(Connection& db, ScopeId scope, Sequence sequence, int64_t last_number, Instant now) {
  if (last_number > sequence.last_number) {
    db.execute(
        "INSERT INTO sequence_jumps (scope, year, series, first_number, last_number, created_at) "
        "VALUES ($1, $2, $3, $4, $5, $6)",
        {scope, sequence.year, sequence.series, sequence.last_number + 1, last_number, now});
    sequence.last_number = last_number;
  }
  sequence.confirmed = true;
  save_sequence(db, scope, sequence);
}

void mark_restored(Connection& db, Instant now) {
  db.execute("UPDATE scopes SET restored_year = $1, restored_at = $2", {local_year(now), now});
  db.execute("UPDATE sequences SET confirmed = 0", {});
}

}  // namespace sudte::store
