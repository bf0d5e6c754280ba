#pragma once

#include <optional>
#include <string_view>

#include "base/enum_names.hpp"
#include "base/random.hpp"
#include "base/time.hpp"
#include "simulator/call.hpp"
#include "simulator/issuers.hpp"
#include "simulator/ledger.hpp"
#include "simulator/recent_rejections.hpp"
#include "simulator/replies.hpp"

namespace sudte::simulator {

// How a query about a rejected document is answered. Which of the two MH does is not known.
enum class RejectedQueries { kNotFound, kRepeat };
inline constexpr auto kRejectedQueriesName = enum_names<RejectedQueries>("not_found", "repeat");

// MH with no network and no faults. It checks in MH's order: token, signature, shape, and then the business rules.
// A rejection leaves no trace in the ledger. One thread.
class Ministry {
 public:
  Ministry(const Clock& clock, Random& random)
      : clock_(clock), random_(random), issuers_(clock, random, journal_), ledger_(journal_) {}

  // Takes up the issuers, seals and events of that file, and keeps the new ones in it. Call it before anything else.
  [[nodiscard]] Result<void> keep_in(const std::filesystem::path& file);

  Reply answer(const Call& call);
  // Refuses the call without judging it.
  Reply reject(const Call& call, const Rejection& rejection);

  RejectedQueries rejected_queries() const { return rejected_queries_; }
  void set_rejected_queries(RejectedQueries answer) { rejected_queries_ = answer; }

  Issuers& issuers() { return issuers_; }
  const Issuers& issuers() const { return issuers_; }
  Ledger& ledger() { return ledger_; }

 private:
  using Answer = Result<Reply, Rejection>;

  Answer dispatch(const Call& call);
  Answer log_in(const Call& call);
  Answer query(const Call& call, std::string_view nit) const;
  Answer receive_document(const Call& call, std::string_view nit);
  Answer receive_contingency(const Call& call, std::string_view nit);
  Answer receive_invalidation(const Call& call, std::string_view nit);
  std::optional<Rejection> signature_fault(const Call& call, std::string_view nit) const;
  std::string new_event_seal();

  const Clock& clock_;
  Random& random_;
  Journal journal_;
  Issuers issuers_;
  Ledger ledger_;
  RecentRejections rejections_;
  RejectedQueries rejected_queries_ = RejectedQueries::kNotFound;
};

}  // namespace sudte::simulator
