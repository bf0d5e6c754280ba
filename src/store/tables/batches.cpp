#include "store/tables/batches.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectBatches = "SELECT id, key_id, total, created_at, finished_at FROM batches ";
constexpr std::string_view kSelectBatchSales =
    "SELECT s.sheet_row, s.external_id, s.type, s.customer_name, s.total, s.result, s.document_id, s.detail, ";

Decimal stored_total(const std::string& text) { return Json(text).decimal(); }

Batch read_batch(Row& row) {
  return {row.as<BatchId>(), row.as<ApiKeyId>(), stored_total(row.text()), row.instant(), row.optional_instant()};
}

BatchSale read_batch_sale(Row& row) {
  return {row.integer(),
          row.text(),
          row.as<TypeCode>(),
          row.text(),
          stored_total(row.text()),
          named(kBatchResultName, row.text()),
          row.as<DocumentId>(),
          row.text(),
          row.blob(),
          row.blob(),
          lifecycle::kStatusName.parse(row.text())};
}

Batch with_counts(Connection& db, Batch batch) {
  db.visit("SELECT result, COUNT(*) FROM batch_sales WHERE batch_id = $1 GROUP BY result", {batch.id}, [&](Row& row) {
    const auto result = static_cast<size_t>(named(kBatchResultName, row.text()));
    batch.counts.at(result) = row.integer();
  });
  return batch;
}

std::string_view without_leading_zeros(std::string_view id) {
  return all_digits(id) ? id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)) : id;
}

}  // namespace

void insert_batch(Connection& db, ScopeId scope, const Batch& batch, const std::vector<BatchSale>& sales) {
  // Waiting for one row in so many bounds PostgreSQL's pipeline.
  constexpr size_t kRowsPerWait = 200;
  constexpr std::string_view kInsert =
      "INSERT INTO batch_sales (batch_id, sheet_row, scope, external_id, plain_id, type, customer_name, total, result, "
      "document_id, detail, said, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, '', $11, $12)";
  db.execute("INSERT INTO batches (id, scope, key_id, total, created_at, finished_at) VALUES ($1, $2, $3, $4, $5, $6)",
             {batch.id, scope, batch.key_id, batch.total.text(), batch.created_at, batch.finished_at});
  size_t written = 0;
  for (const BatchSale& sale : sales) {
    const std::string total = sale.total.text();
    const std::vector<Param> params{batch.id,
                                    sale.row,
                                    scope,
                                    sale.external_id,
                                    without_leading_zeros(sale.external_id),
                                    sale.type,
                                    sale.customer_name,
                                    total,
                                    kBatchResultName(sale.result),
                                    sale.document_id,
                                    Blob{sale.said},
                                    Blob{sale.body}};
    if (++written % kRowsPerWait == 0) {
      db.change(kInsert, params);
    } else {
      db.execute(kInsert, params);
    }
  }
}

void finish_batch(Connection& db, const BatchId& id, Instant now) {
  db.execute("UPDATE batches SET finished_at = $2 WHERE id = $1 AND finished_at IS NULL", {id, now});
}

std::optional<Batch> find_batch(Connection& db, ScopeId scope, const BatchId& id) {
  const auto batch = db.one(concat(kSelectBatches, "WHERE id = $1 AND scope + 0 = $2"), {id, scope}, read_batch);
  return batch ? std::optional(with_counts(db, *batch)) : std::nullopt;
}

Page<Batch> list_batches(Connection& db, ScopeId scope, const PageRequest& page) {
  const Page<Batch> batches(
      db.all(concat(kSelectBatches, "WHERE scope = $1 AND serial < $2 ORDER BY serial DESC LIMIT $3"),
             {scope, page.before, page.rows()}, read_batch),
      page);
  return batches.map([&](const Batch& batch) { return with_counts(db, batch); });
}

int64_t count_running_batches(Connection& db, ScopeId scope) {
  return db.number("SELECT COUNT(*) FROM batches WHERE scope = $1 AND finished_at IS NULL", {scope});
}

std::vector<BatchSale> results_of(Connection& db, const BatchId& id) {
  return db.all(concat(kSelectBatchSales,
                       "NULL, NULL, (SELECT status FROM documents WHERE id = s.document_id) FROM batch_sales s "
                       "WHERE batch_id = $1 ORDER BY sheet_row"),
                {id}, read_batch_sale);
}

std::vector<BatchSale> pending_sales(Connection& db, const BatchId& id, int64_t limit) {
  return db.all(concat(kSelectBatchSales,
                       "said, body, NULL FROM batch_sales s WHERE batch_id = $1 AND result = 'pending' "
                       "ORDER BY sheet_row LIMIT $2"),
                {id, limit}, read_batch_sale);
}

void settle_sale(Connection& db, const BatchId& id, const BatchSale& sale) {
  db.execute(
      "UPDATE batch_sales SET result = $3, document_id = $4, detail = $5, body = NULL "
      "WHERE batch_id = $1 AND sheet_row = $2 AND (result = 'pending' OR $6 = 1)",
      {id, sale.row, kBatchResultName(sale.result), sale.document_id, sale.detail,
       sale.result == BatchResult::kIssued});
}

EarlierSales earlier_sales(Connection& db, ScopeId scope, std::string_view external_id) {
  EarlierSales earlier;
  db.visit(concat(kSelectBatchSales,
                  "said, NULL, NULL FROM batch_sales s WHERE s.scope = $1 AND plain_id = $2 AND result <> 'failed' "
                  "ORDER BY (SELECT serial FROM batches WHERE id = s.batch_id)"),
           {scope, without_leading_zeros(external_id)}, [&](Row& row) {
             BatchSale sale = read_batch_sale(row);
             auto& own = sale.result == BatchResult::kPending ? earlier.pending : earlier.settled;
             (sale.external_id == external_id ? own : earlier.respelt) = std::move(sale);
           });
  return earlier;
}

}  // namespace sudte::store
