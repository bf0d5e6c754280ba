#include "simulation/auditor.hpp"

namespace sudte::simulation {

void Auditor::note_response(const http::Request& request, const http::Response& response) {
  const std::string_view key = request.headers.find("Idempotency-Key").value_or("");
  world_.trace(request.method, " ", request.path, " ", key, " -> ", std::to_string(response.status), " ",
               response.body);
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
  if (is_fresh && world_.now() >= history.first_used_at + std::chrono::days(30)) history = {world_.now()};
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
  const std::string standing =
      concat(document["status"].text(), " ", document["revision"].text(), " ", document["seal"].text());
  world_.require(standings_.try_emplace({id, document["version"].integer()}, standing).first->second == standing, id,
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
  const std::string& first = told_.try_emplace(concat(id, " ", type), event["id"].text()).first->second;
  if (type == "document.accepted" || type == "document.invalidated") {
    world_.require(first == event["id"].text(), id, " has two events ", type);
  }
  if (type == "document.attention") told_[concat(id, " ", document["attention_code"].text())] = first;
}

void Auditor::audit(const std::vector<Final>& documents) {
  std::set<std::string> stored_codes;
  for (const Final& final : documents) stored_codes.insert(final.document["generation_code"].text());
  for (const auto& [id, code] : codes_)
    world_.require(stored_codes.contains(code), "promise 2: ", id, " was mentioned, and is gone");
  for (const auto& [code, record] : ledger_.records()) {
    world_.require(record.sends == 0 || stored_codes.contains(code), code, " was sent to MH, and is not on record");
  }
  audit_sales(documents);
  audit_numbers(documents);
  for (const Final& final : documents) audit_against_ledger(final);
}

void Auditor::audit_against_ledger(const Final& final) {
  const Json& document = final.document;
  const std::string& id = document["id"].text();
  const std::string& status = document["status"].text();
  const auto found = ledger_.records().find(document["generation_code"].text());
  if (found == ledger_.records().end() || !found->second.sealed) {
    world_.require(status == "rejected" || status == "discarded", "promise 2: ", id, " ended as ", status,
                   " with no seal");
    world_.require(was_told(id, "document.rejected"), id, " was rejected in silence");
    return;
  }
  const Ledger::Record& record = found->second;
  const bool is_in_doubt = record.is_invalidated && was_told(id, "invalidation_in_doubt");
  world_.require(is_in_doubt || status == (record.is_invalidated ? "invalidated" : "accepted"), "promise 2: ", id,
                 " ended as ", status, ", which is not what MH holds");
  world_.require(document["seal"].text() == record.seal, id, " lacks its seal");
  world_.require(final.jws.empty() || final.jws == record.versions.at(*record.sealed).jws ||
                     was_told(id, "ambiguous_seal") || was_told(id, "sealed_after_release"),
                 "promise 3: the customer's file of ", id, " is not what MH sealed");
  world_.require(was_told(id, "document.accepted"), id, " was sealed in silence");
  world_.require(status != "invalidated" || was_told(id, "document.invalidated"), id, " was invalidated in silence");
  world_.require(document["invalidation"]["status"].text() != "pending", "the invalidation of ", id, " never ended");
  world_.require(document["contingency_id"].is_null() || was_told(id, "document.contingency"), id,
                 " was deferred in silence");
}

// A second seal is excused only if MH sealed what it had rejected and disowned, and the caller was told.
void Auditor::audit_sales(const std::vector<Final>& documents) {
  std::set<std::string> sales;
  for (const auto& [document, numbers, jws] : documents) {
    const auto found = ledger_.records().find(document["generation_code"].text());
    if (found == ledger_.records().end() || !found->second.sealed || found->second.is_invalidated) continue;
    const Ledger::Record& record = found->second;
    const std::string& id = document["id"].text();
    if (was_told(id, "sealed_after_release")) {
      world_.count("seals after a document was given up");
      world_.require(record.was_disowned, "promise 1: ", id, " was given up, though MH had not disowned it");
    } else {
      const std::string& sale = record.versions.at(*record.sealed).sale;
      world_.require(sales.insert(sale).second, "promise 1: ", sale, " has two sealed documents");
    }
  }
}

void Auditor::audit_numbers(const std::vector<Final>& documents) {
  constexpr size_t kDigits = 15;
  std::map<std::string, std::set<int64_t>> sequences;
  for (const auto& [document, numbers, jws] : documents) {
    const std::string name = concat(document["issued_at"].text().substr(0, 4), " ", document["establishment"].text());
    for (const std::string& number : numbers) {
      const bool is_new = sequences[name].insert(parse_integer(number.substr(number.size() - kDigits)).value()).second;
      world_.require(is_new, "promise 4: ", number, " was given twice");
    }
  }
  std::set<std::string> years;
  for (const auto& [name, numbers] : sequences) {
    world_.require(*numbers.rbegin() == std::ssize(numbers), "promise 4: the sequence ", name, " has a gap");
    years.insert(name.substr(0, 4));
  }
  if (years.size() > 1) world_.count("runs with sales in two years");
}

}  // namespace sudte::simulation
