#include "engine/administration/sequences.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/accounts/numbers.hpp"
#include "engine/engine.hpp"
#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

// What is given, or the only one that it could be.
std::string read_one_of(const fiscal::Field& field, size_t width, const std::vector<std::string>& known) {
  std::string code = field.code(width);
  if (code.empty() && known.size() == 1) return known.front();
  if (std::ranges::count(known, code) > 0) return code;
  field.fault(concat("La numeración de la cuenta necesita uno de estos: ", joined(known, ", "), "."));
  return known.front();
}

// A member that the account's numbering does not go by is refused, since the sequence would not be that narrow.
std::string read_series(fiscal::Reader& reader, const fiscal::Issuer& issuer) {
  constexpr std::array<std::string_view, 3> kMembers{"establishment", "point_of_sale", "type"};
  std::string establishment;
  std::string point_of_sale;
  TypeCode type;
  if (issuer.numbering != fiscal::Numbering::kIssuer) {
    std::vector<std::string> codes;
    std::ranges::transform(issuer.establishments, std::back_inserter(codes), &fiscal::Establishment::code);
    establishment = read_one_of(reader.optional("establishment"), 1, codes);
  }
  if (issuer.numbering == fiscal::Numbering::kPointOfSaleAndType) {
    point_of_sale =
        read_one_of(reader.optional("point_of_sale"), 1, issuer.find_establishment(establishment)->points_of_sale);
    type = TypeCode(read_one_of(reader.optional("type"), 2, numbered_types()));
  }
  reader.refuse(kMembers, "La numeración de la cuenta no distingue por este dato. Omítalo.");
  return fiscal::series_of(issuer.numbering, establishment, point_of_sale, type);
}

}  // namespace

Task<Refusable<Answered>> set_sequence(Engine& engine, const KeyClaim& claim, const Target& target, const Json& body) {
  return transact(engine, claim, [&](Transaction& txn) -> Refusable<Answered> {
    const auto found = find_target(txn.db, target);
    if (!found) return fail(found.error());
    fiscal::FaultLog log;
    fiscal::Reader reader(body, log);
    const store::Scope* scope = found->scope_named(reader.optional("environment"));
    const int64_t next = reader.required("next").integer(1, kLargestNumber).value_or(1);
    const int year = static_cast<int>(reader.optional("year").integer(2000, 9999).value_or(local_year(txn.now)));
    const std::string series = read_series(reader, found->issuer());
    reader.finish();
    if (!log.empty()) return invalid(log.take());

    take_scope(txn, *scope);
    if (!set_next_number(txn.db, scope->id, year, series, next, txn.now)) {
      const int64_t last = store::find_sequence(txn.db, scope->id, year, series).last_number;
      return invalid("/next", concat("Una secuencia nunca baja, y el siguiente número de esta ya es ",
                                     std::to_string(last + 1), "."));
    }
    txn.audit_detail = sequence_view(scope->environment, {year, series, next - 1});
    return Answered{found->account.id.text(), txn.audit_detail};
  });
}

Task<Refusable<Json::Array>> list_sequences(Engine& engine, const Target& target) {
  return engine.store.scan([&](store::Connection& db) {
    return find_target(db, target).map([&](const Administered& found) {
      Json::Array views;
      for (const store::Scope& scope : found.scopes) {
        for (const store::Sequence& each : store::sequences_of(db, scope.id))
          views.push_back(sequence_view(scope.environment, each));
      }
      return views;
    });
  });
}

Json sequence_view(store::Environment environment, const store::Sequence& sequence) {
  return Json::object({{"environment", store::kEnvironmentName(environment)},
                       {"year", sequence.year},
                       {"series", Json::or_null(sequence.series)},
                       {"next", sequence.last_number + 1}});
}

}  // namespace sudte::engine
