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
#include "engine/monitoring.hpp"

namespace sudte::api {
namespace {

double in_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

class Gauges {
 public:
  Gauges(const engine::StoreMetrics& metrics, Instant now) {
    for (const engine::ScopeMetrics& scope : metrics.scopes) add_scope(scope, now);
    for (const store::JobKind kind : {store::JobKind::kWebhook, store::JobKind::kMail}) {
      outbox_.Add({{"kind", std::string(store::kJobKindName(kind))}}).Set(count_of(metrics.jobs, kind));
    }
    // Infinite if there is none, so that an alert on its age covers that too.
    backup_age_.Add({}).Set(metrics.last_backup_at ? in_seconds(now - *metrics.last_backup_at)
                                                   : std::numeric_limits<double>::infinity());
  }

  std::string text() const { return prometheus::TextSerializer().Serialize(registry_.Collect()); }

 private:
  using Family = prometheus::Family<prometheus::Gauge>;

  template <class Key>
  static double count_of(const std::map<Key, int64_t>& counts, Key key) {
    return counts.contains(key) ? static_cast<double>(counts.at(key)) : 0;
  }

  void add_scope(const engine::ScopeMetrics& scope, Instant now) {
    const prometheus::Labels labels{{"account", scope.account_id.text()},
                                    {"environment", std::string(store::kEnvironmentName(scope.environment))}};
    for (const std::string_view name : lifecycle::kStatusName.all) {
      prometheus::Labels with_status = labels;
      with_status["status"] = name;
      documents_.Add(with_status).Set(count_of(scope.documents, *lifecycle::kStatusName.parse(name)));
    }
    oldest_.Add(labels).Set(in_seconds(now - scope.oldest_pending.value_or(now)));
    contingency_.Add(labels).Set(scope.is_in_contingency ? 1 : 0);
  }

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
  const engine::StoreMetrics metrics = co_await engine::read_store_metrics(services);
  const Instant now = services.clock.now();
  const std::string stored = co_await offload(services.executor, [&] { return Gauges(metrics, now).text(); });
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
