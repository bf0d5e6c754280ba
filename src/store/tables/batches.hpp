#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "store/sql/page.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/document.hpp"

// Sheets of sales, and what became of each sale.
namespace sudte::store {

using BatchId = Identifier<struct BatchKind>;

enum class BatchResult { kPending, kIssued, kExisting, kFailed };
inline constexpr auto kBatchResultName = enum_names<BatchResult>("pending", "issued", "existing", "failed");

struct Batch {
  BatchId id;
  ApiKeyId key_id;  // That sent it.
  Decimal total;    // Of the sales that it had to issue.
  Instant created_at;
  std::optional<Instant> finished_at;
  std::array<int64_t, kBatchResultName.all.size()> counts{};  // By result. They are read with it, and never written.
};

struct BatchSale {
  int64_t row = 0;  // Its first in the sheet.
  std::string external_id;
  TypeCode type;
  std::string customer_name;
  Decimal total;
  BatchResult result{};
  DocumentId document_id;
  std::string detail;  // Why it failed, in Spanish.
  // Both are packed JSON, and a list of results has neither.
  std::string said;                         // What its rows said.
  std::string body;                         // What to issue. Empty once it has a result.
  std::optional<lifecycle::Status> status;  // Of its document, in a list of results.
};

void insert_batch(Connection& db, ScopeId scope, const Batch& batch, const std::vector<BatchSale>& sales);
void finish_batch(Connection& db, const BatchId& id, Instant now);
std::optional<Batch> find_batch(Connection& db, ScopeId scope, const BatchId& id);
Page<Batch> list_batches(Connection& db, ScopeId scope, const PageRequest& page);
int64_t count_running_batches(Connection& db, ScopeId scope);

// Both in the order of the sheet.
std::vector<BatchSale> results_of(Connection& db, const BatchId& id);
std::vector<BatchSale> pending_sales(Connection& db, const BatchId& id, int64_t limit);
// Stores its result, its document and its detail. Only kIssued replaces an earlier result.
void settle_sale(Connection& db, const BatchId& id, const BatchSale& sale);

// What the batches have said under one external_id, leaving out the sales that failed.
struct EarlierSales {
  std::optional<BatchSale> settled;  // The latest with a document.
  std::optional<BatchSale> pending;
  std::optional<BatchSale> respelt;  // The latest whose external_id differs only in its leading zeros.
};

EarlierSales earlier_sales(Connection& db, ScopeId scope, std::string_view external_id);

}  // namespace sudte::store
