#pragma once

#include "operations/scopes.hpp"
#include "operations/verification/flaws.hpp"
#include "signing/jws.hpp"
#include "store/upkeep/history.hpp"

namespace sudte::operations {

// Checks that what a scope signed bears the signature of one of its keys, and agrees with the record kept beside it.
class SignedRecords {
 public:
  SignedRecords(store::Connection& db, const AccountScope& owner);

  Flaws of_document(const store::Document& document);
  Flaws of_contingency_event(const GenerationCode& id);
  int64_t signatures() const { return signatures_; }

 private:
  Flaws of_revision(const store::Document& document, const store::StoredRevision& revision);
  Flaws of_invalidations(const store::Document& document);
  bool is_genuine(std::string_view payload, std::string_view signature);

  store::Connection& db_;
  const AccountScope& owner_;
  std::vector<signing::Verifier> keys_;
  int64_t signatures_ = 0;
};

}  // namespace sudte::operations
