#include "engine/batches/batches.hpp"

#include "engine/batches/sale_check.hpp"
#include "engine/batches/sheet_reading.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kMostRunningBatches = 10;

// It holds the sheet's turn, for as long as its sales are in memory.
struct HeldSheet {
  Budget::Share turn;
  CheckedSheet sheet;
};

Task<Refusable<HeldSheet>> read_and_check(Engine& engine, const Tenant& tenant, std::string_view bytes) {
  auto open = co_await read_sheet(engine, bytes, sheets::sales_layout());
  if (!open) co_return fail(std::move(open.error()));
  sheets::Table& table = open->table;
  const auto sales = co_await offload(engine.executor, [&] { return sheets::group_sales(table, engine.catalogs); });
  if (sales.size() > sheets::kMostSales && !table.remarks.has_faults())
    co_return invalid("", "La hoja tiene más de 10,000 ventas. Divídala en varios archivos.");

  CheckedSheet checked;
  for (size_t first = 0; first < sales.size(); first += kRowsPerScan) {
    auto part = co_await engine.store.scan([&](store::Connection& db) {
      std::vector<store::BatchSale> fit;
      for (const sheets::SheetSale& sale :
           std::span(sales).subspan(first, std::min(kRowsPerScan, sales.size() - first))) {
        if (auto stored = check_sale({engine, tenant, db, table}, sale)) fit.push_back(std::move(*stored));
      }
      return fit;
    });
    std::ranges::move(part, std::back_inserter(checked.sales));
  }
  if (table.remarks.has_faults()) co_return invalid(table.remarks.faults());
  invariant(checked.sales.size() == sales.size(), "a sale of a sheet was dropped with no fault");
  checked.warnings = table.remarks.warnings();
  co_return HeldSheet{std::move(open->turn), std::move(checked)};
}

Refusable<store::Batch> store_batch(Transaction& txn, const KeyClaim& claim,
                                    const std::vector<store::BatchSale>& sales) {
  store::Batch batch{
      store::BatchId(new_id("batch", txn.now, txn.services.random)), claim.actor.key_id, {}, txn.now, txn.now};
  for (const store::BatchSale& sale : sales) {
    if (sale.result != store::BatchResult::kPending) continue;
    batch.total += sale.total;
    batch.finished_at.reset();
  }
  if (!batch.finished_at) {
    if (store::facts_of(txn.db, txn.scope()).is_suspended)
      return refuse(Refusal::Kind::kSuspended, "La cuenta está suspendida, y no se emitió ninguna venta de la hoja.");
    if (store::count_running_batches(txn.db, txn.scope()) >= kMostRunningBatches)
      return refuse(Refusal::Kind::kUnavailable, "Ya hay 10 hojas emitiéndose. Envíe esta cuando termine alguna.");
    txn.schedule({batch.id.text(), txn.scope(), store::lane_name(store::JobKind::kBatch, txn.scope())}, txn.now);
  }
  store::insert_batch(txn.db, txn.scope(), batch, sales);
  txn.audit_detail = Json::object({{"sales", sales.size()}, {"total", batch.total.fixed(2)}});
  return batch;
}

}  // namespace

Task<Refusable<CheckedSheet>> check_sheet(Engine& engine, const Tenant& tenant, std::string_view bytes) {
  auto held = co_await read_and_check(engine, tenant, bytes);
  if (!held) co_return fail(std::move(held.error()));
  co_return std::move(held->sheet);
}

Task<Refusable<store::Batch>> create_batch(Engine& engine, const KeyClaim& claim, std::string_view bytes) {
  auto held = co_await read_and_check(engine, *claim.tenant, bytes);
  if (!held) co_return fail(std::move(held.error()));
  co_return co_await transact(engine, claim,
                              [&](Transaction& txn) { return store_batch(txn, claim, held->sheet.sales); });
}

Task<Refusable<store::Batch>> load_batch(Engine& engine, const Tenant& tenant, const store::BatchId& id) {
  auto batch =
      co_await engine.store.lookup([&](store::Connection& db) { return store::find_batch(db, tenant.scope, id); });
  if (!batch) co_return not_found("esa hoja");
  co_return std::move(*batch);
}

Task<std::vector<store::BatchSale>> results_of(Engine& engine, const store::Batch& batch) {
  return engine.store.scan([&batch](store::Connection& db) { return store::results_of(db, batch.id); });
}

Task<store::Page<store::Batch>> list_batches(Engine& engine, const Tenant& tenant, const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) { return store::list_batches(db, tenant.scope, page); });
}

}  // namespace sudte::engine
