#include "operations/verification/verification.hpp"

#include "engine/accounts/credentials.hpp"
#include "operations/failure.hpp"
#include "operations/verification/closed_months.hpp"
#include "operations/verification/numbering.hpp"
#include "operations/verification/received_records.hpp"
#include "operations/verification/signed_records.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/months.hpp"
#include "store/tables/received_lists.hpp"
#include "store/tables/serials.hpp"
#include "store/upkeep/condition.hpp"

namespace sudte::operations {
namespace {

constexpr int64_t kRecordsPerPage = 256;

class Verification {
 public:
  Verification(store::Connection& db, const std::string& first_day, const SealSource* seals, Progress& progress)
      : db_(db), first_day_(first_day), seals_(seals), progress_(progress) {}

  VerificationCounts run() {
    progress_.show("Checking the database");
    report("the database", [&] { return store::structural_damage(db_); });
    const std::vector<AccountScope> scopes = all_scopes(db_);
    for (const AccountScope& owner : scopes) total_ += store::count_documents(db_, owner.scope.id, first_day_);
    for (const AccountScope& owner : scopes) {
      SignedRecords records(db_, owner);
      check_sequences(owner);
      check_documents(owner, records);
      check_contingency_events(owner, records);
      check_closed_months(owner);
      check_received(owner);
      counts_.signatures += records.signatures();
    }
    return counts_;
  }

 private:
  void check_sequences(const AccountScope& owner) {
    progress_.show("Checking the sequences");
    db_.begin_snapshot();
    for (const store::Sequence& sequence : store::sequences_in_use(db_, owner.scope.id)) {
      const std::string name = concat(owner.name(), ", sequence ", std::to_string(sequence.year),
                                      sequence.series.empty() ? "" : " ", sequence.series);
      check_numbers(db_, owner.scope.id, sequence, [&](const std::string& flaw) { print_fault(name, flaw); });
      ++counts_.sequences;
    }
    db_.commit();
  }

  void check_documents(const AccountScope& owner, SignedRecords& records) {
    for (int64_t after = 0;;) {
      // A snapshot for each page, since a long one would keep a server's log from being recycled.
      db_.begin_snapshot();
      const auto page = store::document_ids(db_, owner.scope.id, first_day_, after, kRecordsPerPage);
      std::vector<store::Document> settled;
      for (const store::ListedId& listed : page) {
        report(concat(owner.name(), ", ", listed.id), [&]() -> Flaws {
          const auto document = store::find_document(db_, owner.scope.id, DocumentId(listed.id));
          if (!document) return {"it cannot be found by its id"};
          if (!lifecycle::is_pending(document->state.status)) settled.push_back(*document);
          return records.of_document(*document);
        });
        progress_.show("Verifying documents", ++counts_.documents, total_);
      }
      db_.commit();
      if (page.empty()) return;
      if (seals_) check_seals(owner, settled);
      after = page.back().serial;
    }
  }

  void check_seals(const AccountScope& owner, const std::vector<store::Document>& documents) {
    const engine::Credentials secrets = must(engine::decrypt_credentials(seals_->vault, owner.scope));
    const std::vector<std::string> flaws = compare_seals(*seals_, owner.credential(secrets.api_password), documents);
    counts_.asked += std::ssize(documents);
    for (size_t index = 0; index < documents.size(); ++index) {
      const store::Document& document = documents[index];
      // A rejected document may have been corrected, and sealed, while MH was being asked.
      if (flaws[index].empty() || store::find_document(db_, document.scope, document.id)->version > document.version) {
        continue;
      }
      print_fault(concat(owner.name(), ", ", document.id), flaws[index]);
    }
  }

  void check_contingency_events(const AccountScope& owner, SignedRecords& records) {
    for (auto page = store::contingency_event_ids(db_, owner.scope.id, 0, kRecordsPerPage); !page.empty();
         page = store::contingency_event_ids(db_, owner.scope.id, page.back().serial, kRecordsPerPage)) {
      for (const store::ListedId& event : page) {
        report(concat(owner.name(), ", contingency event ", event.id),
               [&] { return records.of_contingency_event(GenerationCode(event.id)); });
      }
    }
  }

  void check_closed_months(const AccountScope& owner) {
    for (const std::string& month : store::closed_months(db_, owner.scope.id, first_day_.substr(0, 7))) {
      progress_.show("Checking the closed months");
      db_.begin_snapshot();
      report(concat(owner.name(), ", month ", month),
             [&] { return flaws_of_closed_month(db_, owner.scope.id, month); });
      db_.commit();
    }
  }

  void check_received(const AccountScope& owner) {
    progress_.show("Checking the received documents");
    store::ReceivedFilter filter;
    filter.days.from = first_day_;
    ReceivedRecords records(db_);
    for (store::PageRequest page{.limit = kRecordsPerPage};;) {
      const store::Page<store::Received> found = store::list_received(db_, owner.scope.id, filter, page);
      for (const store::Received& received : found.rows) {
        report(concat(owner.name(), ", ", received.id), [&] { return records.of(received); });
      }
      if (!found.has_more) return;
      page.before = store::serial_of(db_, store::Listed::kReceived, owner.scope.id, found.rows.back().id).value_or(0);
    }
  }

  // A record that cannot be read is one more fault, and no reason to stop.
  void report(const std::string& subject, const std::function<Flaws()>& check) {
    try {
      for (const std::string& flaw : check()) print_fault(subject, flaw);
    } catch (const store::Unavailable& cause) {
      print_fault(subject, cause.what());
    }
  }

  void print_fault(std::string_view subject, std::string_view flaw) {
    ++counts_.faults;
    progress_.print(concat("FAULT ", subject, ": ", flaw));
  }

  store::Connection& db_;
  const std::string& first_day_;
  const SealSource* seals_;
  Progress& progress_;
  int64_t total_ = 0;
  VerificationCounts counts_;
};

}  // namespace

VerificationCounts verify_records(store::Connection& db, const std::string& first_day, const SealSource* seals,
                                  Progress& progress) {
  return Verification(db, first_day, seals, progress).run();
}

}  // namespace sudte::operations
