#include "store/tables/received.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/default_classes.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kReceivedColumns =
    "r.id, r.scope, r.type, r.generation_code, r.control_number, r.seal, r.issued_on, r.supplier_nit, r.supplier_nrc, "
    "r.supplier_name, r.taxed_cents, r.vat_cents, r.total_cents, r.period, r.last_period, r.is_declared, r.deductible, "
    "r.classes, "
    "(SELECT c.classes FROM default_classes c WHERE c.scope = r.scope AND c.supplier_nit IN (r.supplier_nit, '') "
    "ORDER BY c.supplier_nit DESC LIMIT 1), r.invalidated_on, r.warnings, r.created_at, r.file, r.reply_file, "
    "r.invalidation_file";

fiscal::Warnings decode_warnings(std::string_view text) {
  fiscal::Warnings warnings;
  if (text.empty()) return warnings;
  const Json list = parse_stored(text);
  for (const Json& warning : list.elements()) {
    warnings.push_back({warning["code"].text(), warning["pointer"].text(), warning["detail"].text()});
  }
  return warnings;
}

Received read_received(Row& row) {
  const auto amount = [&] { return Decimal::scaled(row.integer(), 2); };
  Received received{.id = row.as<ReceivedId>(),
                    .scope = row.scope(),
                    .type = row.as<TypeCode>(),
                    .generation_code = row.as<GenerationCode>(),
                    .control_number = row.as<ControlNumber>(),
                    .seal = row.text(),
                    .issued_on = row.text(),
                    .supplier = {row.as<Nit>(), row.text(), row.text()},
                    .taxed = amount(),
                    .vat = amount(),
                    .total = amount(),
                    .period = row.text(),
                    .last_period = row.text(),
                    .is_declared = row.flag(),
                    .deductible = row.flag(),
                    .own_classes = decode_classes(row.text()),
                    .classes = decode_classes(row.text()).value_or(fiscal::kUsualPurchaseClasses),
                    .invalidated_on = row.text(),
                    .warnings = decode_warnings(row.text()),
                    .created_at = row.instant(),
                    .file = row.text(),
                    .reply_file = row.text(),
                    .invalidation_file = row.text()};
  if (received.own_classes) received.classes = *received.own_classes;
  return received;
}

// Runs a statement whose $1 to $22 are the id and what can change, and whose further parameters are `more`.
void write_received(Connection& db, std::string_view sql, const Received& received, Params more) {
  const Supplier& supplier = received.supplier;
  const std::string classes = encode_classes(received.own_classes);
  const std::string warnings = received.warnings.empty() ? "" : fiscal::to_json(received.warnings).dump();
  const std::string searched = folded(concat(supplier.name, " ", supplier.nit, " ", supplier.nrc, " ",
                                             received.control_number, " ", received.generation_code));
  std::vector<Param> params{received.id,
                            received.type,
                            received.control_number,
                            received.seal,
                            received.issued_on,
                            supplier.nit,
                            supplier.nrc,
                            supplier.name,
                            received.taxed.cents(),
                            received.vat.cents(),
                            received.total.cents(),
                            received.period,
                            received.deductible,
                            classes,
                            received.invalidated_on,
                            warnings,
                            searched,
                            received.file,
                            received.reply_file,
                            received.invalidation_file,
                            received.last_period,
                            received.is_declared};
  params.insert(params.end(), more.begin(), more.end());
  db.execute(sql, params);
}

std::vector<ReceivedWithPayload> received_by_date(Connection& db, ScopeId scope, std::string_view condition,
                                                  std::string_view value, ReceivedCursor& cursor, int64_t limit) {
  const ReceivedCursor after = cursor;
  return db.all(concat("SELECT ", kReceivedColumns, ", r.payload, r.serial FROM received r WHERE r.scope = $1 AND ",
                       condition, " AND (r.issued_on, r.serial) > ($3, $4) ORDER BY r.issued_on, r.serial LIMIT $5"),
                {scope, value, after.day, after.serial, limit}, [&](Row& row) {
                  ReceivedWithPayload found{read_received(row), unpack(row.blob())};
                  cursor = {found.received.issued_on, row.integer()};
                  return found;
                });
}

}  // namespace

std::vector<Received> select_received(Connection& db, std::string_view tail, Params params) {
  return db.all(concat("SELECT ", kReceivedColumns, " FROM received r ", tail), params, read_received);
}

void insert_received(Connection& db, const Received& received, std::string_view payload) {
  write_received(db,
                 "INSERT INTO received (id, type, control_number, seal, issued_on, supplier_nit, supplier_nrc, "
                 "supplier_name, taxed_cents, vat_cents, total_cents, period, deductible, classes, invalidated_on, "
                 "warnings, search_text, file, reply_file, invalidation_file, last_period, is_declared, scope, "
                 "generation_code, created_at, payload) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, "
                 "$13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26)",
                 received, {received.scope, received.generation_code, received.created_at, Blob{pack(payload)}});
}

void update_received(Connection& db, const Received& received) {
  write_received(db,
                 "UPDATE received SET type = $2, control_number = $3, seal = $4, issued_on = $5, supplier_nit = $6, "
                 "supplier_nrc = $7, supplier_name = $8, taxed_cents = $9, vat_cents = $10, total_cents = $11, "
                 "period = $12, deductible = $13, classes = $14, invalidated_on = $15, warnings = $16, "
                 "search_text = $17, file = $18, reply_file = $19, invalidation_file = $20, last_period = $21, "
                 "is_declared = $22 WHERE id = $1",
                 received, {});
}

void replace_received_payload(Connection& db, const ReceivedId& id, std::string_view payload) {
  db.execute("UPDATE received SET payload = $2 WHERE id = $1", {id, Blob{pack(payload)}});
}

std::optional<Received> find_received(Connection& db, ScopeId scope, std::string_view id) {
  const auto code = typed_generation_code(id);
  std::vector<Received> found =
      code ? select_received(db, "WHERE r.generation_code = $1 AND r.scope = $2", {*code, scope})
           : select_received(db, "WHERE r.id = $1 AND r.scope + 0 = $2", {id, scope});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<GenerationCode> other_with_seal(Connection& db, const Received& received) {
  return db.one("SELECT generation_code FROM received WHERE scope = $1 AND seal = $2 AND id <> $3 LIMIT 1",
                {received.scope, received.seal, received.id}, &Row::as<GenerationCode>);
}

std::string received_payload(Connection& db, const ReceivedId& id) {
  return unpack(db.one("SELECT payload FROM received WHERE id = $1", {id}, &Row::blob).value_or(""));
}

std::vector<ReceivedWithPayload> received_in_period(Connection& db, ScopeId scope, std::string_view period,
                                                    ReceivedCursor& cursor, int64_t limit) {
  return received_by_date(db, scope, "r.period = $2", period, cursor, limit);
}

std::vector<ReceivedWithPayload> received_dated_in(Connection& db, ScopeId scope, std::string_view month,
                                                   ReceivedCursor& cursor, int64_t limit) {
  if (cursor.day.empty()) cursor.day = month;  // It sorts just before the month's first day.
  return received_by_date(db, scope, "r.issued_on <= $2", concat(month, "-31"), cursor, limit);
}

}  // namespace sudte::store
