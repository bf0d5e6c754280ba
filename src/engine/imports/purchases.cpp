#include "engine/imports/purchases.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/importing/doubts.hpp"
#include "fiscal/importing/ownership.hpp"
#include "fiscal/importing/periods.hpp"
#include "store/tables/months.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::engine {
namespace {

using SupplementKind = store::SupplementKey::Kind;

// A month before the last closed one has been filed too, even if that was done without sudte.
std::string first_month_to_file(const Intake& intake, const std::string& own_month) {
  const std::string last_closed = store::facts_of(intake.db, intake.scope).last_closed_month;
  return store::first_open_month(intake.db, intake.scope, std::max(own_month, last_closed));
}

// It keeps a period that it has, if that is still open and still fits its date.
void choose_period(const Intake& intake, store::Received& received) {
  const std::string own_month = received.own_month();
  const bool keeps_period = received.period >= own_month && received.period <= received.last_period &&
                            !store::is_month_closed(intake.db, intake.scope, received.period);
  fiscal::Placement placement = fiscal::place_in_period(
      {own_month, received.last_period, received.is_declared},
      keeps_period ? received.period : first_month_to_file(intake, own_month), local_date(intake.now));
  received.period = std::move(placement.period);
  fiscal::drop_doubts_about_period(received.warnings);
  std::ranges::move(placement.warnings, std::back_inserter(received.warnings));
  fiscal::doubt_date(received.warnings, received.issued_on, local_date(intake.now));
}

void take_seal(const Intake& intake, store::Received& received, const std::string& seal) {
  received.seal = seal;
  fiscal::drop_doubts_about_seal(received.warnings);
  if (const auto other = store::other_with_seal(intake.db, received)) {
    received.warnings.push_back(fiscal::repeated_seal_warning(*other));
  }
}

void take_stored_invalidation(const Intake& intake, store::Received& received) {
  fiscal::drop_invalidation(received.warnings);
  received.invalidated_on.clear();
  received.invalidation_file.clear();
  const auto stored =
      intake.supplement(intake.invalidation_key(received.generation_code, received.supplier.nit.text()));
  if (!stored) return;
  const auto invalidation = content_of<fiscal::FoundInvalidation>(*stored);
  received.invalidated_on = local_date_text(invalidation.made_at);
  received.invalidation_file = stored->file;
  fiscal::note_invalidation(received.warnings, invalidation, received.seal);
}

store::SupplementKey signature_key(const store::Received& received) {
  return {received.generation_code, SupplementKind::kSignature};
}

void note_signature(const Intake& intake, const store::Received& received) {
  store::save_supplement(intake.db, intake.scope, signature_key(received), {.file = received.file});
}

// All but its id and what a person has chosen.
void take_copy(const Intake& intake, store::Received& received, const fiscal::FoundDocument& document) {
  received.type = document.type->code;
  received.control_number = document.control_number;
  received.issued_on = local_date_text(document.issued_at);
  received.supplier = {Nit(document.issuer.number), document.issuer.nrc, document.issuer.name};
  received.taxed = document.taxed;
  received.vat = document.vat;
  received.total = document.total;
  received.last_period = fiscal::last_period_of(document);
  received.is_declared = document.is_declared;
  received.warnings = document.warnings;
  received.file = intake.keep_file();
  if (!document.copy.seal.empty()) {
    take_seal(intake, received, document.copy.seal.text);
  } else if (const auto reply = intake.supplement({received.generation_code, SupplementKind::kReply})) {
    take_seal(intake, received, reply->seal.text);
    received.reply_file = reply->file;
  } else if (!received.seal.empty()) {
    take_seal(intake, received, received.seal);
  }
  if (!document.copy.jws.empty()) note_signature(intake, received);
  choose_period(intake, received);
  take_stored_invalidation(intake, received);
}

bool says_the_same(const store::Received& held, const fiscal::FoundDocument& document) {
  return held.total == document.total && held.vat == document.vat && held.taxed == document.taxed &&
         held.type == document.type->code && held.control_number == document.control_number &&
         held.issued_on == local_date_text(document.issued_at) && held.supplier.nit.text() == document.issuer.number;
}

// What a closed month has declared stays, and so does a sealed document against another supplier's copy.
bool may_be_replaced(const Intake& intake, const store::Received& held, const fiscal::FoundDocument& document) {
  return held.seal.empty() || (!store::is_month_closed(intake.db, intake.scope, held.period) &&
                               fiscal::may_name_same_taxpayer(held.supplier.nit.text(), document.issuer.number));
}

void replace_copy(const Intake& intake, store::Received& held, const fiscal::FoundDocument& document) {
  take_copy(intake, held, document);
  store::replace_received_payload(intake.db, held.id, document.copy.payload);
}

ImportRow take_further_copy(const Intake& intake, store::Received held, const fiscal::FoundDocument& document) {
  ImportRow row{ImportResult::kDuplicate, held.id.text(), "Ya estaba entre los recibidos."};
  const bool is_signed = !document.copy.jws.empty();
  const bool is_sealed = !document.copy.seal.empty();
  const bool held_is_signed = intake.supplement(signature_key(held)).has_value();
  const bool differs = !says_the_same(held, document);
  if (held.seal.empty() && is_sealed) {
    const Decimal earlier_total = held.total;
    replace_copy(intake, held, document);
    if (differs && held_is_signed && !is_signed) {
      store::delete_supplement(intake.db, intake.scope, signature_key(held));
      fiscal::note_differing_copy(held.warnings, earlier_total);
    }
    row.detail = "Ya estaba entre los recibidos, sin sello. Esta copia lo trae, y sustituye a la anterior.";
  } else if (!differs) {
    if (is_signed && !held_is_signed) note_signature(intake, held);
    return row;
  } else if (is_signed && !held_is_signed && may_be_replaced(intake, held, document)) {
    replace_copy(intake, held, document);
    row.detail =
        "Ya estaba entre los recibidos, sin firma y con otros datos. Esta copia, firmada, sustituye a la anterior.";
  } else {
    row.detail += concat(" Esta copia no dice lo mismo: su total es $", document.total.fixed(2),
                         ", y el de la que se conserva, $", held.total.fixed(2), ".");
    // A draft casts no doubt on a better copy.
    if (is_signed || (is_sealed && !held_is_signed)) fiscal::note_differing_copy(held.warnings, document.total);
  }
  store::update_received(intake.db, held);
  return row;
}

}  // namespace

ImportRow receive_document(const Intake& intake, const fiscal::FoundDocument& document) {
  const ReceivedId id(intake.make_id("rec"));
  auto received = store::find_received(intake.db, intake.scope, document.copy.generation_code);
  if (received && received->id != id) return take_further_copy(intake, std::move(*received), document);
  if (!received) {
    received = {
        .id = id, .scope = intake.scope, .generation_code = document.copy.generation_code, .created_at = intake.now};
    take_copy(intake, *received, document);
    store::insert_received(intake.db, *received, document.copy.payload);
  }
  ImportRow row{ImportResult::kReceived, id.text(), details_of(received->warnings)};
  if (received->seal.empty()) row.awaited = received->generation_code;
  return row;
}

ImportRow receive_invalidation(const Intake& intake, const fiscal::FoundInvalidation& invalidation,
                               bool names_another) {
  auto received = store::find_received(intake.db, intake.scope, invalidation.document_code);
  const GenerationCode& code = invalidation.document_code;
  const std::string& issuer = invalidation.issuer.number;
  if (received && !fiscal::may_name_same_taxpayer(received->supplier.nit.text(), issuer)) {
    return refused_row(std::string(kNotByItsIssuer));
  }
  const store::SupplementKey key = received ? intake.invalidation_key(code, received->supplier.nit.text())
                                            : store::SupplementKey{code, SupplementKind::kInvalidation, issuer};
  if (!received && names_another) {
    ImportRow row = refused_row("Es la invalidación de un documento de otro contribuyente.");
    // It may be the account's own, under its other number. Only the document can tell.
    if (fiscal::may_name_same_taxpayer(issuer, intake.account.nit.text())) {
      intake.keep_as(key, invalidation.copy.seal, invalidation.copy.file());
      row.detail += " Si resulta ser de la cuenta, se aplicará cuando se importe el documento.";
      row.awaited = code;
    }
    return row;
  }
  const bool is_new = intake.keep_as(key, invalidation.copy.seal, invalidation.copy.file());
  const ImportResult result = is_new ? ImportResult::kReceived : ImportResult::kDuplicate;
  if (!received) return waiting_invalidation_row(result, invalidation);
  take_stored_invalidation(intake, *received);
  store::update_received(intake.db, *received);
  ImportRow row = applied_invalidation_row(result, received->id.text(), invalidation, received->seal);
  if (store::is_month_closed(intake.db, intake.scope, received->period)) row.detail += concat(" ", kMonthNeedsAmending);
  return row;
}

void reconsider_invalidation(const Intake& intake, store::Received received) {
  take_stored_invalidation(intake, received);
  store::update_received(intake.db, received);
}

ImportRow receive_reply(const Intake& intake, store::Received received, const fiscal::Seal& seal) {
  if (received.seal.empty()) {
    take_seal(intake, received, seal.text);
    received.reply_file = intake.keep_file();
    choose_period(intake, received);
    take_stored_invalidation(intake, received);
    store::update_received(intake.db, received);
  }
  return {ImportResult::kDuplicate, received.id.text(), std::string(kReplyApplied)};
}

}  // namespace sudte::engine
