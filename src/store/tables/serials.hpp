#pragma once

#include <optional>
#include <string_view>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "fiscal/codes.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

// The tables that callers page through by id.
enum class Listed { kDocuments, kContingencies, kEvents, kWebhooks, kReceived, kSaved, kBatches };

// Where a row stands in its list, if it is the scope's. A document's generation code serves as its id.
inline std::optional<int64_t> serial_of(Connection& db, Listed table, ScopeId scope, std::string_view id) {
  if (const auto code = typed_generation_code(id); code && table == Listed::kDocuments) {
    return db.one("SELECT serial FROM documents WHERE generation_code = $1 AND scope + 0 = $2", {*code, scope},
                  &Row::integer);
  }
  constexpr auto kTableName =
      enum_names<Listed>("documents", "contingencies", "events", "webhooks", "received", "saved", "batches");
  return db.one(concat("SELECT serial FROM ", kTableName(table), " WHERE id = $1 AND scope + 0 = $2"), {id, scope},
                &Row::integer);
}

}  // namespace sudte::store
