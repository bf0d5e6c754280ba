#include "api/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <limits>
#include <map>
#include <tuple>

#include "base/log.hpp"
#include "operations/records/last_backup.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::api {
namespace {

double in_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

class Gauges {
 public:
  void read_scope(store::Connection& db, const store::Scope& scope, Instant now) {
    const prometheus::Labels labels{{"account", scope.account_id},
                                    {"environment", std::string(store::kEnvironmentName(scope.environment))}};
    auto counts = store::status_counts(db, scope.id);
    for (const std::string_view name : lifecycle::kStatusName.all) {
      prometheus::Labels with_status = labels;
      with_status["status"] = name;
      documents_.Add(with_status).Set(static_cast<double>(counts[*lifecycle::kStatusName.parse(name)]));
    }
    const Instant oldest = store::count_pending(db, scope.id).oldest.value_or(now);
    oldest_.Add(labels).Set(in_seconds(now - oldest));
    contingency_.Add(labels).Set(store::open_contingency(db, scope.id) ? 1 : 0);
  }

  void read_outbox(store::Connection& db) {
    const std::vector<store::LaneDepth> lanes = store::lane_depths(db);
    for (const store::JobKind kind : {store::JobKind::kWebhook, store::JobKind::kMail}) {
      prometheus::Gauge& depth = outbox_.Add({{"kind", std::string(store::kJobKindName(kind))}});
      for (const store::LaneDepth& lane : lanes) {
        if (store::kind_of_lane(lane.lane) == kind) depth.Increment(static_cast<double>(lane.jobs));
      }
    }
  }

  // Infinite if there is none, so that an alert on its age covers that too.
  void read_last_backup(store::Connection& db, Instant now) {
    const std::optional<Instant> taken_at = operations::last_backup_at(db);
    backup_age_.Add({}).Set(taken_at ? in_seconds(now - *taken_at) : std::numeric_limits<double>::infinity());
  }

  std::string text() const { return prometheus::TextSerializer().Serialize(registry_.Collect()); }

 private:
  using Family = prometheus::Family<prometheus::Gauge>;

  Family& family(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry_);
  }

  prometheus::Registry registry_;
  Family& documents_ = family("sudte_documents", "Documents, by status.");
  Family& oldest_ = family("sudte_oldest_pending_seconds", "Age of the oldest document with no verdict; 0 if none.");
  Family& contingency_ = family("sudte_in_contingency", "1 while a contingency is open.");
  Family& outbox_ = family("sudte_outbox_depth", "Webhooks and e-mails not yet delivered.");
  Family& backup_age_ = family("sudte_last_backup_age_seconds", "Age of the last backup; +Inf if there is none.");
};

}  // namespace

struct Metrics::Families {
  prometheus::Family<prometheus::Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& responses =
      counters("sudte_responses_total", "Responses, by route and status.");
  prometheus::Counter& replays = counters("sudte_replays_total", "Stored answers sent again.").Add({});
  prometheus::Counter& conflicts = counters("sudte_conflicts_total", "Keys used again for another request.").Add({});
  prometheus::Counter& dropped_lines =
      counters("sudte_log_lines_dropped_total", "Log lines that standard error did not take.").Add({});
  prometheus::Family<prometheus::Histogram>& calls = prometheus::BuildHistogram()
                                                         .Name("sudte_mh_call_seconds")
                                                         .Help("Calls to MH, log-in included.")
                                                         .Register(registry);
  // Finding a series by its labels costs more than the rest of a replay. The views are of literals.
  std::map<std::tuple<std::string_view, std::string_view, int>, prometheus::Counter*> response_series;
  std::map<std::pair<std::string_view, lifecycle::Outcome>, prometheus::Histogram*> call_series;
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {}
Metrics::~Metrics() = default;

void Metrics::count_response(std::string_view method, std::string_view route, int status) {
  prometheus::Counter*& series = families_->response_series[{method, route, status}];
  if (!series) {
    series = &families_->responses.Add(
        {{"method", std::string(method)}, {"route", std::string(route)}, {"status", std::to_string(status)}});
  }
  series->Increment();
}

void Metrics::count_replay() { families_->replays.Increment(); }
void Metrics::count_conflict() { families_->conflicts.Increment(); }

void Metrics::count_call(std::string_view service, lifecycle::Outcome outcome, Duration took) {
  prometheus::Histogram*& series = families_->call_series[{service, outcome}];
  if (!series) {
    series = &families_->calls.Add(
        {{"service", std::string(service)}, {"outcome", std::string(lifecycle::kOutcomeName(outcome))}},
        prometheus::Histogram::BucketBoundaries{0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16});
  }
  series->Observe(in_seconds(took));
}

Task<std::string> Metrics::exposition(const engine::Services& services) {
  const std::string stored = co_await services.store.scan([&](store::Connection& db) {
    Gauges gauges;
    for (const store::Account& account : store::all_accounts(db)) {
      for (const store::Scope& scope : store::scopes_of(db, account.id))
        gauges.read_scope(db, scope, services.clock.now());
    }
    gauges.read_outbox(db);
    gauges.read_last_backup(db, services.clock.now());
    return gauges.text();
  });
  prometheus::Counter& dropped = families_->dropped_lines;
  dropped.Increment(static_cast<double>(log::dropped_lines()) - dropped.Value());
  co_return stored + prometheus::TextSerializer().Serialize(families_->registry.Collect());
}

Task<lifecycle::Reply> MeteredMinistry::timed(std::string_view service, Task<lifecycle::Reply> call) {
  const Instant began = clock_.now();
  lifecycle::Reply reply = co_await call;
  metrics_.count_call(service, reply.outcome, clock_.now() - began);
  co_return reply;
}

}  // namespace sudte::api
