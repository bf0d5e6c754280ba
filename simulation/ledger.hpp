#pragma once

#include <map>
#include <set>

#include "base/json.hpp"
#include "lifecycle/reply.hpp"
#include "simulation/world.hpp"

namespace sudte::simulation {

inline constexpr int kUnitsSold = 3;  // In each sale.
// The notes of a refund begin so, and are its name.
inline constexpr std::string_view kRefundMark = "devolución ";
// A sale whose first line or notes end in this is always rejected.
inline constexpr std::string_view kBadMark = " (mala)";

// MH's mind: what it holds, and how it answers. It also checks, as each send leaves a node, that the send is allowed.
class Ledger {
 public:
  // One signed content of one generation code.
  struct Version {
    std::string jws;
    std::string type;
    std::string sale;    // Its first line's description, with no mark; or a refund's name.
    std::string number;  // The year and the control number.
    std::string issued_at;
    std::string original;  // The code that a note or a return refers to.
    Decimal quantity;
    Decimal total;
    bool is_bad = false;
    bool is_deferred = false;
    bool was_rejected = false;
    bool left_before_restore = false;
  };

  struct Record {
    std::vector<Version> versions;
    std::optional<size_t> sealed;
    std::string seal;
    bool is_invalidated = false;
    int sends = 0;
    bool absent_since_rejection = false;  // Of its latest version.
    bool was_disowned = false;            // At some time it was rejected, and then said not to be held.
    bool was_invalidated_before_restore = false;
  };

  explicit Ledger(World& world) : world_(world) {}

  void use_number_elsewhere(std::string number) { used_numbers_.insert(std::move(number)); }

  // Gives the version, for receive().
  size_t note_departure(const std::string& code, const std::string& jws);

  lifecycle::Reply receive(const std::string& code, size_t version);
  lifecycle::Reply answer_query(const std::string& type, const std::string& code);
  lifecycle::Reply invalidate(const Json& event);
  lifecycle::Reply announce(const Json& event);

  // The restored store cannot know what left after its backup, so each code may have one more content.
  void note_restore();

  const std::map<std::string, Record>& records() const { return records_; }
  // The codes that are sealed and not invalidated, of each sale that has more than one.
  std::map<std::string, std::vector<std::string>> doubled_sales() const;

  bool repeats_rejections = false;    // To a query, in place of 999.
  bool has_next_code_sealed = false;  // By an earlier sale, of a store that was put back with no `restore`.
  bool refuses_future_events = false;
  bool refuses_next_event = false;
  std::vector<std::string> announced_codes;  // Of each contingency event that arrived.

 private:
  using Span = std::pair<std::string, std::string>;

  lifecycle::Outcome judge(const std::string& code, const Record& record, const Version& version);
  bool is_sealed(const std::string& code) const;
  lifecycle::Reply seal();

  World& world_;
  std::map<std::string, Record> records_;
  std::map<std::string, int> absences_;  // Queries answered with "not held".
  std::set<std::string> used_numbers_;
  std::map<std::string, std::string> number_owners_;
  std::set<std::string> event_codes_;
  std::multimap<std::string, Span> announced_;
  uint64_t seals_ = 0;
};

Json payload_of(const std::string& jws);

}  // namespace sudte::simulation
