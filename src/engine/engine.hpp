#pragma once

#include <map>

#include "base/budget.hpp"
#include "engine/accounts/tenants.hpp"
#include "engine/documents/board.hpp"
#include "engine/documents/intake.hpp"
#include "engine/services.hpp"
#include "engine/work/scheduler.hpp"

namespace sudte::engine {

// One node: its services, and what it keeps in memory. None of that memory is needed for safety, so a node may die at
// any moment. The use cases are free functions of it, and run on the executor's thread.
struct Engine : Services {
  explicit Engine(Services services, SignerOpener open_signer = open_certificate);

  // Takes up the stored work. Await it before the first request.
  Task<> start();
  // Gives the calls under way time to end, and leaves the rest of its work for another node or the next start.
  Task<> stop();

  // Remembers a reply, as evidence that MH is not down.
  void note_reply(store::ScopeId scope, const lifecycle::Reply& reply);

  Tenants tenants;
  Board board;
  Intake intake;
  Budget report_threads{executor, settings.report_threads};
  std::map<store::ScopeId, Instant> last_answers;
  // Last, so that running tasks are destroyed before what they use.
  Scheduler scheduler;
  TaskGroup chores;
};

}  // namespace sudte::engine
