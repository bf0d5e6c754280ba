#include "operations/verification/signed_records.hpp"

#include <algorithm>

#include "fiscal/events.hpp"
#include "fiscal/numbering.hpp"
#include "fiscal/payload.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/jobs.hpp"

namespace sudte::operations {
namespace {

bool is_same_sale(const store::Summary& left, const store::Summary& right) {
  return left.control_number == right.control_number && left.total == right.total && left.issued_at == right.issued_at;
}

}  // namespace

SignedRecords::SignedRecords(store::Connection& db, const AccountScope& owner) : db_(db), owner_(owner) {
  for (const std::string& der : store::public_keys(db, owner.scope.id)) {
    // A damaged key shows in the signatures that it made.
    if (auto key = signing::Verifier::from_public_key(der)) keys_.push_back(std::move(*key));
  }
}

Flaws SignedRecords::of_document(const store::Document& document) {
  const lifecycle::State& state = document.state;
  Flaws flaws = of_invalidations(document);
  const std::vector<store::StoredRevision> revisions = store::revisions_of(db_, document.id);
  for (const store::StoredRevision& revision : revisions) {
    for (const std::string& flaw : of_revision(document, revision)) {
      flaws.push_back(concat("revision ", std::to_string(revision.revision), " ", flaw));
    }
  }
  const auto current = std::ranges::find(revisions, state.revision, &store::StoredRevision::revision);
  if (current == revisions.end() || revisions.back().revision != std::ssize(revisions)) {
    flaws.emplace_back("a revision is missing");
  } else if (!is_same_sale(current->summary, document.summary)) {
    flaws.emplace_back("its record differs from its revision");
  }
  if (lifecycle::is_sealed(state.status) && state.seal.empty()) flaws.emplace_back("its seal is missing");
  if ((lifecycle::is_pending(state.status) || state.invalidating()) && !store::find_job(db_, document.id)) {
    flaws.emplace_back("it awaits a verdict, and no work is queued for it");
  }
  return flaws;
}

Flaws SignedRecords::of_revision(const store::Document& document, const store::StoredRevision& revision) {
  Flaws flaws;
  // Format 1 signed a revision just after its commit.
  const bool may_be_unsigned =
      revision.revision == document.state.revision && lifecycle::is_pending(document.state.status);
  // Other software signed an imported document, with a key that is not on record.
  const bool is_ours = document.origin == store::Origin::kIssued;
  if (is_ours && revision.signatures.empty() && !may_be_unsigned) flaws.emplace_back("has no signature");
  for (const std::string& signature : revision.signatures) {
    if (is_ours && !is_genuine(revision.payload, signature)) flaws.emplace_back("has a signature that does not verify");
  }

  const auto compare = [&](std::string_view what, std::string_view in_payload, std::string_view on_record) {
    if (in_payload == on_record) return;
    flaws.push_back(concat("has the ", what, " ", in_payload, " in its payload, and ", on_record, " on record"));
  };
  const auto figures = fiscal::figures_of(store::parse_stored(revision.payload));
  if (!figures) {
    flaws.push_back("cannot be read: " + figures.error().message);
    return flaws;
  }
  if (is_ours) compare("issuer", figures->issuer.document_number, owner_.account.nit);
  compare("environment", figures->environment, owner_.credential().environment());
  compare("type", figures->type->code, document.type);
  compare("generation code", figures->generation_code, document.generation_code);
  compare("control number", figures->control_number, revision.summary.control_number);
  compare("date", figures->date, local_date_text(revision.summary.issued_at));
  compare("total", figures->total.fixed(2), revision.summary.total.fixed(2));
  if (revision.number != 0) {
    compare("year", figures->date.substr(0, 4), std::to_string(revision.year));
    compare("number", figures->control_number,
            fiscal::control_number(document.type, document.establishment, document.point_of_sale, revision.number));
  }
  return flaws;
}

Flaws SignedRecords::of_invalidations(const store::Document& document) {
  const auto& invalidation = document.state.invalidation;
  if (!invalidation) return {};
  Flaws flaws;
  const std::vector<store::Signed> events = store::invalidations_of(db_, document.id);
  if (std::ssize(events) < invalidation->event) flaws.emplace_back("an invalidation event is missing");
  for (const auto& [payload, signature] : events) {
    const bool is_ours = !invalidation->imported || &payload != &events.back().payload;
    if (is_ours && !is_genuine(payload, signature))
      flaws.emplace_back("an invalidation has a signature that does not verify");
    if (fiscal::invalidated_by(store::parse_stored(payload)) != document.generation_code) {
      flaws.emplace_back("an invalidation names another document");
    }
  }
  return flaws;
}

Flaws SignedRecords::of_contingency_event(const GenerationCode& id) {
  const auto [payload, signature] = store::signed_contingency_event(db_, id);
  if (!is_genuine(payload, signature)) return {"its signature does not verify"};
  if (fiscal::generation_code_of(store::parse_stored(payload)) != id) return {"its payload is another event's"};
  return {};
}

bool SignedRecords::is_genuine(std::string_view payload, std::string_view signature) {
  ++signatures_;
  return std::ranges::any_of(keys_, [&](const signing::Verifier& key) { return key.verifies(payload, signature); });
}

}  // namespace sudte::operations
