#pragma once

#include "base/budget.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/tenants.hpp"
#include "engine/documents/ministry_activity.hpp"
#include "engine/documents/pending_limit.hpp"
#include "engine/documents/report_queue.hpp"
#include "engine/documents/watchers.hpp"
#include "engine/services.hpp"
#include "engine/work/scheduler.hpp"

namespace sudte::engine {

inline constexpr size_t kZipDirectoryBytes = size_t{64} << 20U;
inline constexpr size_t kMonthIndexBytes = size_t{32} << 20U;

// One node: its services, and what it keeps in memory. None of that memory is needed for safety, so a node may die at
// any moment. The use cases are free functions of it, and run on the executor's thread.
struct Engine : Services {
  explicit Engine(Services services, SignerOpener open_signer = open_certificate);

  // Takes up the stored work. Await it before the first request.
  Task<> start();
  // Gives the calls under way time to end, and leaves the rest of its work for another node or the next start.
  Task<> stop();

  Tenants tenants;
  DocumentWatchers watchers;
  PendingLimit pending_limit;
  Budget report_threads{executor, settings.report_threads};
  ReportQueue report_queue{executor, clock, report_threads, settings.report_threads};
  MinistryActivity ministry_activity{*this};
  Budget sale_queries{executor, std::min(settings.max_in_flight, settings.max_calls / 8)};
  // The bytes of the long documents that are on their way to MH. Each is in memory several times over.
  Budget new_payloads{executor, size_t{4} << 20U};
  Budget backlog_payloads{executor, size_t{6} << 20U};
  Budget zip_directories{executor, kZipDirectoryBytes};
  Budget month_indexes{executor, kMonthIndexBytes};
  Budget long_imports{executor, 2};  // Each holds a file several times over.
  Budget open_sheets{executor, 2};
  // Last, so that running tasks are destroyed before what they use.
  Scheduler scheduler;
  KeyUses key_uses{*this};
  TaskGroup background_tasks;
};

}  // namespace sudte::engine
