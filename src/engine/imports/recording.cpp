#include "engine/imports/recording.hpp"

#include "base/text.hpp"
#include "engine/export/choices.hpp"
#include "engine/imports/own_documents.hpp"
#include "engine/imports/purchases.hpp"
#include "fiscal/importing/ownership.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/months.hpp"

namespace sudte::engine {
namespace {

using SupplementKind = store::SupplementKey::Kind;

ImportRow of_other_environment(const Intake& intake) {
  return refused_row(intake.credential.production
                         ? "Es del ambiente de pruebas, y se está importando al de producción."
                         : "Es del ambiente de producción, y se está importando al de pruebas.");
}

ImportRow of_another_taxpayer(const fiscal::Taxpayer& receiver) {
  if (receiver.number.empty() && receiver.nrc.empty()) {
    return refused_row("Es de otro contribuyente, y no identifica a su receptor con un NIT, un DUI ni un NRC.");
  }
  const std::string number = receiver.number.empty() ? concat("NRC ", receiver.nrc) : receiver.number;
  return refused_row(concat("Es de otro contribuyente: su receptor es ", receiver.name,
                            receiver.name.empty() ? "" : ", ", number, "."));
}

ImportRow record_found(const Intake& /*intake*/, const fiscal::Unreadable& unreadable) {
  return refused_row(unreadable.detail);
}

ImportRow record_found(const Intake& intake, const fiscal::FoundDocument& document) {
  const fiscal::Role role = fiscal::role_in(document, intake.account);
  if (role == fiscal::Role::kStranger) return of_another_taxpayer(document.receiver);
  if (document.copy.environment != intake.credential.environment()) return of_other_environment(intake);
  return role == fiscal::Role::kIssuer ? import_own_document(intake, document) : receive_document(intake, document);
}

// The document that it names says whose it is, if that is held: an event has no NRC to tell by.
ImportRow record_invalidation(const Intake& intake, const fiscal::FoundInvalidation& invalidation) {
  const fiscal::Role role = fiscal::role_in(invalidation, intake.account);
  if (store::find_by_generation_code(intake.db, intake.scope, invalidation.document_code)) {
    return fiscal::may_name_same_taxpayer(invalidation.issuer.number, intake.account.nit.text())
               ? import_own_invalidation(intake, invalidation)
               : refused_row(std::string(kNotByItsIssuer));
  }
  return role == fiscal::Role::kIssuer ? import_own_invalidation(intake, invalidation)
                                       : receive_invalidation(intake, invalidation, role == fiscal::Role::kStranger);
}

// What MH rejected once, it may have sealed later.
bool stands_rejected(store::Connection& db, store::ScopeId scope, const GenerationCode& event) {
  return store::find_supplement(db, scope, {event, SupplementKind::kRejection}) &&
         !store::find_supplement(db, scope, {event, SupplementKind::kReply});
}

ImportRow record_found(const Intake& intake, fiscal::FoundInvalidation invalidation) {
  fiscal::SignedCopy& event = invalidation.copy;
  if (event.environment != intake.credential.environment()) return of_other_environment(intake);
  if (event.seal.empty()) {
    const auto reply = intake.supplement({event.generation_code, SupplementKind::kReply});
    if (reply) event.seal = reply->seal;
  }
  if (!event.seal.empty()) return record_invalidation(intake, invalidation);
  const bool is_rejected = stands_rejected(intake.db, intake.scope, event.generation_code);
  ImportRow row =
      is_rejected ? refused_row(std::string(fiscal::kRejectedInvalidation)) : record_invalidation(intake, invalidation);
  if (is_rejected || row.result != ImportResult::kRefused || !row.awaited.empty()) {
    intake.keep_as({event.generation_code, SupplementKind::kUnsealedEvent}, {}, event.file());
    row.unsealed_event = event.generation_code;
  }
  return row;
}

// Seals the event wherever it is kept for its document, or with no seal forgets it. False if it was kept nowhere.
bool answer_kept_event(const Intake& intake, const fiscal::FoundInvalidation& event, const fiscal::Seal& seal) {
  bool was_kept = false;
  for (const std::string& sender : store::invalidation_senders(intake.db, intake.scope, event.document_code)) {
    const store::SupplementKey key{event.document_code, SupplementKind::kInvalidation, sender};
    auto kept = intake.supplement(key);
    if (!kept || !kept->seal.empty()) continue;
    if (content_of<fiscal::FoundInvalidation>(*kept).copy.generation_code != event.copy.generation_code) continue;
    was_kept = true;
    kept->seal = seal;
    if (seal.empty()) {
      store::delete_supplement(intake.db, intake.scope, key);
    } else {
      store::save_supplement(intake.db, intake.scope, key, *kept);
    }
  }
  return was_kept;
}

ImportRow record_reply_to_event(const Intake& intake, fiscal::FoundInvalidation event, const fiscal::Seal& seal) {
  answer_kept_event(intake, event, seal);
  event.copy.seal = seal;
  ImportRow row = record_invalidation(intake, event);
  if (row.result == ImportResult::kRefused) return row;
  return {ImportResult::kDuplicate, row.id, "Es la respuesta de Hacienda: su invalidación consta con sello."};
}

ImportRow record_rejection(const Intake& intake, const GenerationCode& code) {
  intake.keep_as({code, SupplementKind::kRejection}, {}, {});
  ImportRow row = refused_row(std::string(fiscal::kRejection));
  const auto unsealed = intake.supplement({code, SupplementKind::kUnsealedEvent});
  if (!unsealed) return row;
  const auto event = content_of<fiscal::FoundInvalidation>(*unsealed);
  if (!answer_kept_event(intake, event, {})) return row;
  row.detail = "Es el rechazo de Hacienda a una invalidación, que queda sin efecto.";
  if (auto received = store::find_received(intake.db, intake.scope, event.document_code)) {
    row.id = received->id.text();
    if (store::is_month_closed(intake.db, intake.scope, received->period))
      row.detail += concat(" ", kMonthNeedsAmending);
    reconsider_invalidation(intake, std::move(*received));
  } else if (const auto id = withdraw_own_invalidation(intake, event)) {
    row.id = id->text();
  }
  return row;
}

ImportRow record_found(const Intake& intake, const fiscal::FoundReply& reply) {
  if (!reply.environment.empty() && reply.environment != intake.credential.environment())
    return of_other_environment(intake);
  const GenerationCode& code = reply.generation_code;
  if (reply.seal.empty()) return record_rejection(intake, code);
  if (auto received = store::find_received(intake.db, intake.scope, code)) {
    return receive_reply(intake, std::move(*received), reply.seal);
  }
  if (const auto own = store::find_by_generation_code(intake.db, intake.scope, code)) {
    return {ImportResult::kDuplicate, own->id.text(), "Es la respuesta de Hacienda a un documento que ya estaba."};
  }
  intake.keep_as({code, SupplementKind::kReply}, reply.seal, {});
  if (const auto event = intake.supplement({code, SupplementKind::kUnsealedEvent})) {
    return record_reply_to_event(intake, content_of<fiscal::FoundInvalidation>(*event), reply.seal);
  }
  if (const auto id = import_waiting_document(intake, reply)) {
    return {ImportResult::kDuplicate, id->text(), std::string(kReplyApplied)};
  }
  return {.detail = concat("Es la respuesta de Hacienda, sin el documento. Su sello se aplicará cuando se importe el ",
                           code, "."),
          .awaited = code};
}

ImportRow::Kind kind_of(const fiscal::Unreadable& /*found*/) { return ImportRow::Kind::kUnreadable; }
ImportRow::Kind kind_of(const fiscal::FoundDocument& /*found*/) { return ImportRow::Kind::kDocument; }
ImportRow::Kind kind_of(const fiscal::FoundInvalidation& /*found*/) { return ImportRow::Kind::kInvalidation; }
ImportRow::Kind kind_of(const fiscal::FoundReply& /*found*/) { return ImportRow::Kind::kReply; }

void settle_row(store::Connection& db, store::ScopeId scope, ImportRow& row) {
  const auto received = store::find_received(db, scope, row.awaited);
  const auto own = received ? std::nullopt : store::find_by_generation_code(db, scope, row.awaited);
  if (!received && !own) return;
  if (row.kind == ImportRow::Kind::kInvalidation) {
    if (received ? !received->is_invalidated() : own->state.status != lifecycle::Status::kInvalidated) return;
    if (own && row.result != ImportResult::kDuplicate) row.result = ImportResult::kImported;
    row.detail = kInvalidationApplied;
  } else if (row.kind == ImportRow::Kind::kReply) {
    row.result = ImportResult::kDuplicate;
    row.detail = kReplyApplied;
  } else if (received) {
    row.detail = details_of(received->warnings);
  } else {
    row.result = ImportResult::kImported;
    row.detail = "Su sello venía en otro archivo.";
  }
  row.id = received ? received->id.text() : own->id.text();
  row.awaited = {};
}

}  // namespace

std::vector<ImportRow> record_arrivals(const ImportTarget& target, std::span<const Arrival> arrivals, size_t position) {
  std::vector<ImportRow> rows;
  for (const Arrival& arrival : arrivals) {
    const Intake intake{target, arrival, position++};
    ImportRow& row = rows.emplace_back();
    if (arrival.choices.is_null()) {
      row = std::visit([&](const auto& found) { return record_found(intake, found); }, arrival.found);
      row.kind = std::visit([](const auto& found) { return kind_of(found); }, arrival.found);
    } else {
      row = apply_choices(intake, arrival.choices);
      row.kind = ImportRow::Kind::kChoices;
    }
    row.file = arrival.file_name;
  }
  return rows;
}

void settle_rows(store::Connection& db, store::ScopeId scope, std::span<ImportRow> rows) {
  for (ImportRow& row : rows) {
    if (!row.unsealed_event.empty() && stands_rejected(db, scope, row.unsealed_event)) {
      row = {.detail = std::string(fiscal::kRejectedInvalidation), .kind = row.kind, .file = row.file};
    }
    if (!row.awaited.empty()) settle_row(db, scope, row);
  }
}

}  // namespace sudte::engine
