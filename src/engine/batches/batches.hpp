#pragma once

#include "engine/transaction.hpp"
#include "fiscal/warning.hpp"
#include "store/tables/batches.hpp"

// Sheets of sales. The arguments must outlive the task.
namespace sudte::engine {

struct CheckedSheet {
  std::vector<store::BatchSale> sales;
  fiscal::Warnings warnings;
};

// Refuses with every wrong cell. It writes nothing.
Task<Refusable<CheckedSheet>> check_sheet(Engine& engine, const Tenant& tenant, std::string_view bytes);

// Checks the sheet, and commits its sales together with the job that issues them.
Task<Refusable<store::Batch>> create_batch(Engine& engine, const KeyClaim& claim, std::string_view bytes);

Task<Refusable<store::Batch>> load_batch(Engine& engine, const Tenant& tenant, const store::BatchId& id);
Task<std::vector<store::BatchSale>> results_of(Engine& engine, const store::Batch& batch);
Task<store::Page<store::Batch>> list_batches(Engine& engine, const Tenant& tenant, const store::PageRequest& page);

}  // namespace sudte::engine
