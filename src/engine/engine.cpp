#include "engine/engine.hpp"

#include "engine/batches/batch_job.hpp"
#include "engine/certification/certifier.hpp"
#include "engine/contingency/coordinator.hpp"
#include "engine/documents/shared_faults.hpp"
#include "engine/documents/transmitter.hpp"
#include "engine/outbox/mail.hpp"
#include "engine/outbox/webhook_delivery.hpp"
#include "engine/work/housekeeping.hpp"

namespace sudte::engine {
namespace {

Task<> perform(Engine& engine, Run& run) {
  switch (store::kind_of_lane(run.job.lane)) {
    case store::JobKind::kDocument:
    case store::JobKind::kBacklog: return transmit_document(engine, run);
    case store::JobKind::kContingency: return coordinate_contingency(engine, run);
    case store::JobKind::kWebhook: return deliver_webhook(engine, run.job);
    case store::JobKind::kMail: return deliver_mail(engine, run.job);
    case store::JobKind::kSharedFault: return test_shared_fault(engine, run.job);
    case store::JobKind::kCertification: return continue_certification(engine, run.job);
    case store::JobKind::kBatch: return advance_batch(engine, run.job);
  }
  invariant_failed("JobKind out of range");
}

}  // namespace

Engine::Engine(Services services, SignerOpener open_signer)
    : Services(std::move(services)),
      tenants(*this, std::move(open_signer)),
      pending_limit(*this),
      scheduler(*this, [this](Run& run) { return perform(*this, run); }) {}

Task<> Engine::start() {
  co_await join_nodes(*this);
  if (store.is_shared()) background_tasks.spawn(send_heartbeats(*this));
  background_tasks.spawn(keep_deleting_expired(*this));
  background_tasks.spawn(keep_following_the_clock(*this));
  scheduler.start();
}

Task<> Engine::stop() {
  co_await scheduler.stop(settings.mh_timeout);
  co_await leave_nodes(*this);
}

}  // namespace sudte::engine
