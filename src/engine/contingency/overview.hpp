#pragma once

#include "engine/documents/signed_file.hpp"
#include "store/tables/contingencies.hpp"

// Contingency periods, for callers to read.
namespace sudte::engine {

struct PeriodOverview {
  store::Contingency contingency;
  lifecycle::PeriodRecords records;
  int64_t documents = 0;  // All that were issued in it.
};

Task<Refusable<PeriodOverview>> load_period(Engine& engine, const Tenant& tenant, const ContingencyId& id);
Task<store::Page<PeriodOverview>> list_periods(Engine& engine, const Tenant& tenant, const store::PageRequest& page);
Task<Refusable<SignedFile>> load_contingency_event(Engine& engine, const Tenant& tenant, const ContingencyId& period_id,
                                                   const GenerationCode& code);

}  // namespace sudte::engine
