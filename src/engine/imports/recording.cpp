#include "engine/imports/recording.hpp"

#include "base/text.hpp"
#include "engine/imports/own_documents.hpp"
#include "engine/imports/purchases.hpp"
#include "fiscal/importing/ownership.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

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

ImportRow record_found(const Intake& intake, fiscal::FoundInvalidation invalidation) {
  fiscal::SignedCopy& event = invalidation.copy;
  if (event.environment != intake.credential.environment()) return of_other_environment(intake);
  if (event.seal.empty()) {
    const auto reply = intake.supplement({event.generation_code, store::SupplementKey::Kind::kReply});
    if (reply) event.seal = reply->seal;
  }
  const fiscal::Role role = fiscal::role_in(invalidation, intake.account);
  return role == fiscal::Role::kIssuer ? import_own_invalidation(intake, invalidation)
                                       : receive_invalidation(intake, invalidation, role == fiscal::Role::kStranger);
}

ImportRow record_found(const Intake& intake, const fiscal::FoundReply& reply) {
  if (!reply.environment.empty() && reply.environment != intake.credential.environment())
    return of_other_environment(intake);
  const GenerationCode& code = reply.generation_code;
  if (auto received = store::find_received(intake.db, intake.scope, code)) {
    return receive_reply(intake, std::move(*received), reply.seal);
  }
  if (const auto own = store::find_by_generation_code(intake.db, intake.scope, code)) {
    return {ImportResult::kDuplicate, own->id.text(), "Es la respuesta de Hacienda a un documento que ya estaba."};
  }
  intake.keep_as({code, store::SupplementKey::Kind::kReply}, reply.seal, {});
  if (const auto id = import_waiting_document(intake, reply)) {
    return {ImportResult::kDuplicate, id->text(), std::string(kReplyApplied)};
  }
  return {.detail = concat("Es la respuesta de Hacienda, sin el documento. Su sello se aplicará cuando se importe el ",
                           code, "."),
          .awaited = code};
}

void settle_row(store::Connection& db, store::ScopeId scope, ImportRow& row) {
  const auto received = store::find_received(db, scope, row.awaited);
  const auto own = received ? std::nullopt : store::find_by_generation_code(db, scope, row.awaited);
  if (!received && !own) return;
  if (row.kind == ImportRow::Kind::kInvalidation) {
    if (received ? !received->is_invalidated() : own->state.status != lifecycle::Status::kInvalidated) return;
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
    ImportRow& row =
        rows.emplace_back(std::visit([&](const auto& found) { return record_found(intake, found); }, arrival.found));
    row.kind = static_cast<ImportRow::Kind>(arrival.found.index());
    row.file = arrival.file_name;
  }
  return rows;
}

void settle_rows(store::Connection& db, store::ScopeId scope, std::span<ImportRow> rows) {
  for (ImportRow& row : rows) {
    if (!row.awaited.empty()) settle_row(db, scope, row);
  }
}

}  // namespace sudte::engine
