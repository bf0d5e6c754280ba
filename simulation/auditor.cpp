#include "simulation/auditor.hpp"

#include <algorithm>

namespace sudte::simulation {

namespace {

// Every refund has an external_id, and no other note does.
bool has_note_by_hand(const std::string& code, const std::vector<Auditor::Final>& documents) {
  const auto with = [&](std::string_view member, const std::string& value) -> const Json& {
    return std::ranges::find(documents, value, [&](const Auditor::Final& each) { return each.document[member].text(); })
        ->document;
  };
  return std::ranges::any_of(with("generation_code", code)["adjustments"].elements(),
                             [&](const Json& id) { return with("id", id.text())["external_id"].is_null(); });
}

}  // namespace

void Auditor::note_response(const http::Request& request, const http::Response& response) {
  const std::string_view key = request.headers.find("Idempotency-Key").value_or("");
  world_.trace(request.method, " ", request.path, " ", key, " ", request.body, " -> ", std::to_string(response.status),
               " ", response.body);
  if (response.body.starts_with(R"({"data":)")) return;
  const Json body = Json::parse(response.body).value();
  const std::string& code = body["code"].text();
  // No till uses one key for two requests.
  world_.require(code != "idempotencia-conflicto", "the key ", key, " conflicts with itself");
  if (!key.empty()) keys_.try_emplace(std::string(key), KeyHistory{world_.now()});
  if (!key.empty() && (response.status < 300 || code == "documento-rechazado")) check_replay(key, response);
  const Json& document = body.find("document") ? body["document"] : body;
  if (document.find("version")) note_document(document);
}

void Auditor::check_replay(std::string_view key, const http::Response& response) {
  KeyHistory& history = keys_.find(key)->second;
  const bool is_fresh = !response.headers.find("Idempotent-Replayed");
  const bool has_expired = world_.now() >= history.first_used_at + std::chrono::days(30);
  if (has_expired && (is_fresh || history.body != response.body)) history = {world_.now()};
  if (!is_fresh) world_.count("replays");
  world_.require(!is_fresh || !history.was_answered_afresh, "the key ", key, " was processed twice");
  world_.require(history.status == 0 || (history.status == response.status && history.body == response.body),
                 "the key ", key, " got two different answers");
  history.status = response.status;
  history.body = response.body;
  history.was_answered_afresh |= is_fresh;
}

void Auditor::note_document(const Json& document) {
  const std::string& id = document["id"].text();
  const std::string& code = document["generation_code"].text();
  codes_[id] = code;
  const std::string state =
      concat(document["status"].text(), " ", document["revision"].text(), " ", document["seal"].text());
  world_.require(states_.try_emplace({id, document["version"].integer()}, state).first->second == state, id,
                 " has had two states under one version");
  if (document["seal"].is_null()) return;
  const auto record = ledger_.records().find(code);
  world_.require(record != ledger_.records().end() && record->second.seal == document["seal"].text(), id,
                 " shows a seal that MH did not give it");
}

void Auditor::note_event(const Json& event) {
  const Json& document = event["data"];
  note_document(document);
  const std::string& type = event["type"].text();
  const std::string& id = document["id"].text();
  std::string& first = told_[concat(id, " ", type)];
  if (first.empty()) first = event["id"].text();
  if (type == "document.accepted" || type == "document.invalidated") {
    world_.require(first == event["id"].text(), id, " has two events ", type);
  }
  if (type == "document.attention") told_[concat(id, " ", document["attention_code"].text())] = first;
}

void Auditor::note_restore(const std::set<std::string>& ids) {
  keys_.clear();
  states_.clear();
  std::erase_if(codes_, [&](const auto& mentioned) { return !ids.contains(mentioned.first); });
  for (auto& [what, event] : told_) event.clear();
}

bool Auditor::may_have_revisions(const Json& document) const {
  const auto record = ledger_.records().find(document["generation_code"].text());
  return document["revision"].integer() > 1 || was_told(document["id"].text(), "document.rejected") ||
         (record != ledger_.records().end() && record->second.versions.size() > 1);
}

void Auditor::audit(const std::vector<Final>& documents, bool could_always_ask_since_restore) {
  std::set<std::string> stored_codes;
  for (const Final& final : documents) stored_codes.insert(final.document["generation_code"].text());
  for (const auto& [id, code] : codes_)
    world_.require(stored_codes.contains(code), "promise 2: ", id, " was mentioned, and is gone");
  for (const auto& [code, record] : ledger_.records()) {
    world_.require(record.versions.back().left_before_restore || stored_codes.contains(code), code,
                   " was sent to MH, and is not on record");
  }
  audit_sales(documents, could_always_ask_since_restore);
  audit_numbers(documents);
  for (const Final& final : documents) audit_against_ledger(final);
  if (world_.violation.empty()) audit_refunds(documents);
}

void Auditor::audit_against_ledger(const Final& final) {
  const Json& document = final.document;
  const std::string& id = document["id"].text();
  const std::string& status = document["status"].text();
  const auto found = ledger_.records().find(document["generation_code"].text());
  if (found == ledger_.records().end() || !found->second.sealed) {
    world_.require(status == "rejected" || status == "discarded", "promise 2: ", id, " ended as ", status,
                   " with no seal");
    world_.require(was_told(id, "document." + status), id, " was ", status, " in silence");
    return;
  }
  const Ledger::Record& record = found->second;
  // MH cannot be asked whether a document is invalidated, so a restored store cannot learn it.
  world_.require(
      record.was_invalidated_before_restore || status == (record.is_invalidated ? "invalidated" : "accepted"),
      "promise 2: ", id, " ended as ", status, ", which is not what MH holds");
  world_.require(document["seal"].text() == record.seal, id, " lacks its seal");
  world_.require(final.jws.empty() || final.jws == record.versions.at(*record.sealed).jws ||
                     was_told(id, "ambiguous_seal") || was_told(id, "sealed_earlier"),
                 "promise 3: the customer's file of ", id, " is not what MH sealed");
  world_.require(was_told(id, "document.accepted"), id, " was sealed in silence");
  world_.require(status != "invalidated" || was_told(id, "document.invalidated"), id, " was invalidated in silence");
  world_.require(document["invalidation"]["status"].text() != "pending", "the invalidation of ", id, " never ended");
  world_.require(document["contingency_id"].is_null() || was_told(id, "document.contingency"), id,
                 " was deferred in silence");
}

void Auditor::audit_sales(const std::vector<Final>& documents, bool could_always_ask_since_restore) {
  for (const auto& [sale, codes] : ledger_.doubled_sales()) {
    const bool is_stated_corner = !could_always_ask_since_restore && is_doubled_by_restore(codes, documents);
    world_.require(is_stated_corner, "promise 1: ", sale, " has two valid documents");
    world_.count("sales doubled in a contingency after a restore");
  }
  for (const Final& final : documents) {
    if (!final.document["invalidation"]["automatic"].is_true()) continue;
    world_.count("duplicates that sudte asked to invalidate");
  }
}

// The one case that the contract states: the restore lost the first, the second was issued in contingency, and a
// person was told.
bool Auditor::is_doubled_by_restore(const std::vector<std::string>& codes, const std::vector<Final>& documents) const {
  std::vector<const Json*> stored;
  for (const Final& final : documents) {
    if (std::ranges::count(codes, final.document["generation_code"].text()) > 0) stored.push_back(&final.document);
  }
  if (codes.size() != 2 || stored.size() != 1) return false;
  const Json& second = *stored.front();
  const Ledger::Version& first_sent = ledger_.records().at(second["generation_code"].text()).versions.front();
  return first_sent.is_deferred && !first_sent.left_before_restore &&
         was_told(second["id"].text(), "sale_sealed_before_restore");
}

// A refund that a restore lost, or that was given up and then sealed late, is one that the gateway had no reason to
// count. There the ceiling is MH's to keep, and this ledger keeps none, so that the gateway's is what is tested.
void Auditor::audit_refunds(const std::vector<Final>& documents) {
  struct Refunded {
    Decimal units;
    Decimal total;
  };
  std::map<std::string, Refunded> by_original;
  for (const Final& final : documents) {
    const auto record = ledger_.records().find(final.document["generation_code"].text());
    if (final.document["status"].text() != "accepted" || was_told(final.document["id"].text(), "document.sealed_late"))
      continue;
    const Ledger::Version& note = record->second.versions.at(*record->second.sealed);
    if (note.original.empty()) continue;
    by_original[note.original].total += note.total;
    if (note.sale.starts_with(kRefundMark)) by_original[note.original].units += note.quantity;
  }
  for (const auto& [code, refunded] : by_original) {
    const Ledger::Record& record = ledger_.records().at(code);
    const Decimal total = record.versions.at(*record.sealed).total;
    world_.require(refunded.total <= total && refunded.units <= Decimal(kUnitsSold), code,
                   " was refunded for more than it sold");
    // Money that a note by hand took stays out of the refunds, even if that note later falls.
    if (refunded.units < Decimal(kUnitsSold) || has_note_by_hand(code, documents)) continue;
    world_.count("sales refunded whole");
    world_.require(refunded.total == total, "the refunds of ", code, " do not add up to it");
  }
}

void Auditor::audit_numbers(const std::vector<Final>& documents) {
  constexpr size_t kDigits = 15;
  std::map<std::string, std::set<int64_t>> sequences;
  for (const auto& [document, numbers, jws] : documents) {
    const std::string name = concat(document["issued_at"].text().substr(0, 4), " ", document["establishment"].text());
    for (const std::string& number : numbers) {
      if (number.empty()) continue;
      const bool is_new = sequences[name].insert(parse_integer(number.substr(number.size() - kDigits)).value()).second;
      world_.require(is_new, "promise 4: ", number, " was given twice");
    }
  }
  std::set<std::string> years;
  for (const auto& [name, numbers] : sequences) {
    // A restore skips numbers on purpose.
    world_.require(world_.is_restored || *numbers.rbegin() == std::ssize(numbers), "promise 4: the sequence ", name,
                   " has a gap");
    years.insert(name.substr(0, 4));
  }
  if (years.size() > 1) world_.count("runs with sales in two years");
}

}  // namespace sudte::simulation
