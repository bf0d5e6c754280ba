#pragma once

#include <map>
#include <set>

#include "http/message.hpp"
#include "simulation/ledger.hpp"

namespace sudte::simulation {

// Judges a run by MH's ledger and by what callers were told. It knows nothing of the engine or the store.
class Auditor {
 public:
  Auditor(World& world, const Ledger& ledger) : world_(world), ledger_(ledger) {}

  // Every response that a node gives, whether or not its caller is still listening.
  void note_response(const http::Request& request, const http::Response& response);
  // Delivered by webhook, or read from the list.
  void note_event(const Json& event);

  // What came after the backup is gone, but for what MH holds. `ids` are those of the documents that remain.
  void note_restore(const std::set<std::string>& ids);

  // A late seal can take a corrected document back to its first revision, so `revision` alone does not tell.
  bool may_have_revisions(const Json& document) const;

  // What the API shows of a document once all is quiet.
  struct Final {
    Json document;
    std::set<std::string> control_numbers;  // Of all its revisions.
    std::string jws;                        // Fetched only if it has had several contents.
  };

  void audit(const std::vector<Final>& documents, bool could_always_ask_since_restore);

 private:
  struct KeyHistory {
    Instant first_used_at;
    int status = 0;  // Of its stored answer, once it has one.
    std::string body;
    bool was_answered_afresh = false;
  };

  void check_replay(std::string_view key, const http::Response& response);
  void note_document(const Json& document);
  void audit_against_ledger(const Final& final);
  void audit_sales(const std::vector<Final>& documents, bool could_always_ask_since_restore);
  bool is_doubled_by_restore(const std::vector<std::string>& codes, const std::vector<Final>& documents) const;
  void audit_refunds(const std::vector<Final>& documents);
  void audit_numbers(const std::vector<Final>& documents);
  bool was_told(const std::string& id, std::string_view what) const { return told_.contains(concat(id, " ", what)); }

  World& world_;
  const Ledger& ledger_;
  std::map<std::string, KeyHistory, std::less<>> keys_;
  std::map<std::string, std::string> codes_;                       // Of every document mentioned, by id.
  std::map<std::pair<std::string, int64_t>, std::string> states_;  // By id and version.
  std::map<std::string, std::string> told_;                        // "ID WHAT", and the event that told it.
};

}  // namespace sudte::simulation
