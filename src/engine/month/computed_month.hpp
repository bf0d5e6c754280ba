#pragma once

#include "books/statement.hpp"
#include "books/totals.hpp"
#include "engine/month/activity.hpp"
#include "engine/month/month_job.hpp"
#include "engine/month/month_rows.hpp"
#include "store/tables/months.hpp"

namespace sudte::engine {

// All that a month's files and its return are made from.
struct ComputedMonth {
  books::Statement statement;
  books::Totals totals;
  MonthRows rows;
};

struct MonthOverview {
  store::MonthRecord record;
  MonthActivity activity;
};

// The first step of a job. It also reserves the memory of the rows' index.
Task<MonthOverview> begin_month_job(MonthJob& job, const Tenant& tenant, books::Month month);

// From the documents as they are now.
Task<ComputedMonth> compute_month(MonthJob& job, const Tenant& tenant, const store::MonthRecord& record);
// As it was filed if it is closed, and otherwise computed.
Task<ComputedMonth> load_month(MonthJob& job, const Tenant& tenant, const store::MonthRecord& record);

// The documents that await a seal. A closed month's files go on lacking the seals that arrived after the closing.
int64_t unsealed_in(const MonthOverview& overview, const ComputedMonth& month);

}  // namespace sudte::engine
