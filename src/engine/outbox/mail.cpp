#include "engine/outbox/mail.hpp"

#include "delivery/webhook.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/signed_file.hpp"
#include "engine/documents/view.hpp"
#include "engine/outbox/mail_text.hpp"
#include "fiscal/reader.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

using Composed = Result<delivery::Mail, delivery::MailFailure>;
using Sent = Result<void, delivery::MailFailure>;

constexpr std::chrono::seconds kMailPauseWhenBusy{5};

// A job's detail. Its member names are part of the stored format.
struct MailOrder {
  static MailOrder decode(std::string_view text) {
    const Json json = store::parse_stored(text);
    return {DocumentId(json["document_id"].text()), json["to"].text(),
            json["invalidation"].is_true() ? Part::kInvalidation : Part::kDocument};
  }

  std::string encode() const {
    return Json::object({{"document_id", document_id}, {"to", to}, {"invalidation", part == Part::kInvalidation}})
        .dump();
  }

  DocumentId document_id;
  std::string to;
  Part part{};
};

// Nothing if the report queue is too busy.
Task<std::optional<Composed>> compose(Engine& engine, const Tenant& tenant, const std::string& mail_id,
                                      const MailOrder& order) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kMail, tenant.account_id.text());
  if (!place) co_return std::nullopt;
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return std::nullopt;

  store::Document document;
  const auto signed_file = co_await engine.store.lookup([&](store::Connection& db) {
    document = store::find_document(db, tenant.scope, order.document_id).value();
    return signed_file_of(db, document, order.part);
  });
  if (!signed_file) {
    const bool is_final = signed_file.error().kind != Refusal::Kind::kUnavailable;
    co_return fail(delivery::MailFailure{signed_file.error().detail, is_final});
  }
  const reports::Medium letter;
  const std::string no_link;
  auto pdf = co_await render_legible(engine, tenant, *signed_file, letter, no_link);
  if (!pdf) co_return fail(delivery::MailFailure{pdf.error().message, true});
  std::string json = co_await render_json(engine, *signed_file);

  delivery::Mail mail = mail_for(tenant, document, order.part);
  mail.id = mail_id;
  mail.to = order.to;
  mail.date = engine.clock.now();
  mail.attachments.push_back({signed_file->generation_code.text() + ".json", "application/json", std::move(json)});
  mail.attachments.push_back({signed_file->generation_code.text() + ".pdf", "application/pdf", std::move(*pdf)});
  co_return mail;
}

// The last e-mail to end, whoever it was for, decides whether the document needs attention.
void store_outcome(Transaction& txn, const DocumentId& id, bool is_delivered) {
  const store::Document document = store::find_document(txn.db, txn.scope(), id).value();
  lifecycle::State state = document.state;
  state.mail_failed_at = is_delivered || !is_deliverable(state) ? std::nullopt : std::optional(txn.now);
  if (state != document.state) save_state(txn, document, std::move(state));
}

void store_sending(Transaction& txn, store::Job job, const MailOrder& order, const Sent& sent) {
  ++job.attempts;
  const auto delay =
      sent || sent.error().permanent ? std::nullopt : delivery::next_delivery_delay(job.attempts, txn.services.random);
  const auto next_attempt_at = delay ? std::optional(txn.now + *delay) : std::nullopt;
  if (next_attempt_at) {
    txn.schedule(job, next_attempt_at);
  } else {
    store::delete_job(txn.db, job.subject);
    store_outcome(txn, order.document_id, sent.has_value());
  }
  store::append_to_timeline(txn.db, order.document_id, txn.now, "mail",
                            Json::object({{"to", order.to},
                                          {"attempt", job.attempts},
                                          {"delivered", sent.has_value()},
                                          {"error", sent ? Json() : Json(sent.error().cause)},
                                          {"next_attempt_at", view_of(next_attempt_at)}}));
}

Refusable<std::string> recipient_of(const store::Document& document, const Json& body) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  const fiscal::Field to = reader.optional("to");
  std::string address = to.present() ? to.text(254) : document.summary.customer_email;
  if (address.empty()) to.fault("El documento no tiene correo del cliente: indique uno.");
  if (!delivery::is_mail_address(address)) to.fault("Debe ser una sola dirección de correo, como cliente@example.com.");
  reader.finish();
  if (!log.empty()) return invalid(log.take());
  return address;
}

}  // namespace

void queue_mail(Transaction& txn, const store::Document& document, const std::string& address) {
  const bool invalidated = document.state.status == lifecycle::Status::kInvalidated;
  const MailOrder order{document.id, address, invalidated ? Part::kInvalidation : Part::kDocument};
  txn.schedule({.subject = new_id("mail", txn.now, txn.services.random),
                .scope = txn.scope(),
                .lane = store::lane_name(store::JobKind::kMail, txn.scope()),
                .detail = order.encode()},
               txn.now);
}

Task<Refusable<store::Document>> request_mail(Engine& engine, const KeyClaim& claim, DocumentId id, const Json& body) {
  co_return co_await transact(engine, claim, [&id, &body](Transaction& txn) -> Refusable<store::Document> {
    auto document = store::find_document(txn.db, txn.scope(), id);
    if (!document) return not_found("ese documento");
    if (!txn.services.mailer) return wrong_status("Este servidor no envía correo: se inició sin --smtp.", document);
    if (!is_deliverable(document->state)) {
      return wrong_status("Solo se puede enviar un documento sellado o emitido en contingencia.", document);
    }
    const auto address = recipient_of(*document, body);
    if (!address) return fail(address.error());
    queue_mail(txn, *document, *address);
    return std::move(*document);
  });
}

Task<> deliver_mail(Engine& engine, const store::Job& job) {
  const auto tenant = co_await engine.tenants.current(job.scope);
  const MailOrder order = MailOrder::decode(job.detail);
  std::optional<Composed> mail = co_await compose(engine, *tenant, job.subject, order);
  if (!mail) {
    // This counts as no attempt, so that a busy server gives up on no message.
    co_await transact(engine, *tenant, [&](Transaction& txn) { txn.schedule(job, txn.now + kMailPauseWhenBusy); });
    co_return;
  }
  Sent sent;
  if (*mail) {
    sent = co_await engine.mailer->send(std::move(**mail));
  } else {
    sent = fail(mail->error());
  }
  co_await transact(engine, *tenant, [&](Transaction& txn) { store_sending(txn, job, order, sent); });
}

}  // namespace sudte::engine
