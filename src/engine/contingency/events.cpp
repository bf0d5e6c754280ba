#include "engine/contingency/events.hpp"

#include "engine/contingency/backlog.hpp"
#include "fiscal/events.hpp"
#include "signing/jws.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kUnlistedPerPage = 100;
// A small batch is not worth reading a whole backlog for. The rest of it goes in a later event.
constexpr size_t kMostUnlistedPassedOver = 2000;

struct Batch {
  std::string name;
  std::vector<store::Unlisted> documents;
};

Batch oldest_batch(Transaction& txn, const store::Contingency& contingency, const std::string& establishment,
                   const std::set<EventSubject>& skipped) {
  Batch batch;
  size_t passed_over = 0;
  for (int64_t serial = 0; passed_over < kMostUnlistedPassedOver;) {
    auto page = store::unlisted_documents(txn.db, contingency.id, establishment, serial, kUnlistedPerPage);
    if (page.empty()) break;
    serial = page.back().serial;
    for (store::Unlisted& document : page) {
      const std::string name = lifecycle::batch_of(contingency.period, document.point_of_sale, document.created_at,
                                                   document.issued_at, txn.now);
      if (batch.documents.empty() && skipped.contains({establishment, name})) continue;
      if (batch.documents.empty()) batch.name = name;
      if (name == batch.name) {
        batch.documents.push_back(std::move(document));
      } else {
        ++passed_over;
      }
      if (batch.documents.size() == lifecycle::kDocumentsPerEvent) return batch;
    }
  }
  return batch;
}

SignedEvent sign_event(Transaction& txn, const lifecycle::Period& period, const store::ContingencyEvent& event,
                       const std::vector<store::Unlisted>& documents) {
  fiscal::ContingencyReport report{.environment = std::string(txn.tenant.credential.environment()),
                                   .event_code = event.id,
                                   .establishment = event.establishment,
                                   .deferral = {period.cause, period.reason},
                                   .from = period.started_at,
                                   .to = period.ended_at.value_or(txn.now),
                                   .now = txn.now};
  std::vector<DocumentId> ids;
  for (const store::Unlisted& document : documents) {
    report.from = std::min(report.from, document.issued_at);
    report.to = std::max(report.to, document.issued_at);
    report.documents.push_back({document.type, document.generation_code});
    ids.push_back(document.id);
  }
  const std::string payload = fiscal::render_contingency(txn.tenant.issuer, report);
  const store::Signed content{payload, txn.tenant.sign(payload)};
  store::save_signed_event(txn.db, event, content, ids);
  txn.record("contingency.report", event.contingency_id.text(), Json::object({{"generation_code", event.id}}));
  return {{event.establishment, event.batch},
          event.revision,
          {{}, fiscal::kContingencyVersion, event.id, signing::compact_jws(payload, content.signature)}};
}

}  // namespace

std::optional<SignedEvent> sign_next_event(Transaction& txn, const store::Contingency& contingency,
                                           const lifecycle::PeriodRecords& records,
                                           const std::set<EventSubject>& skipped) {
  for (const store::BacklogGroup& group : records.groups) {
    if (!group.event_id.empty()) continue;
    const Batch batch = oldest_batch(txn, contingency, group.establishment, skipped);
    if (batch.documents.empty()) continue;
    const auto* rejected = lifecycle::event_to_correct(records.events, group.establishment, batch.name, txn.now);
    const store::ContingencyEvent event{.id = rejected ? rejected->id : new_generation_code(txn.services.random),
                                        .contingency_id = contingency.id,
                                        .establishment = group.establishment,
                                        .documents = std::ssize(batch.documents),
                                        .created_at = txn.now,
                                        .batch = batch.name,
                                        .revision = rejected ? rejected->revision + 1 : 1};
    return sign_event(txn, contingency.period, event, batch.documents);
  }
  return std::nullopt;
}

void store_event_reply(Transaction& txn, const SignedEvent& sent, const lifecycle::Reply& reply) {
  store::ContingencyEvent event = store::find_contingency_event(txn.db, sent.signed_message.generation_code).value();
  const auto status = lifecycle::event_status_after(event, sent.revision, reply);
  if (!status) return;
  // Silence leaves the reasons for an earlier rejection in view.
  if (!event.first_rejected_at || reply.is_answer()) event.mh = reply.message;
  event.seal = reply.seal;
  set_event_status(txn, std::move(event), *status);
}

}  // namespace sudte::engine
