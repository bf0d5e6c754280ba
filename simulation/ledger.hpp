#pragma once

#include <map>
#include <set>

#include "base/json.hpp"
#include "lifecycle/reply.hpp"
#include "simulation/world.hpp"

namespace sudte::simulation {

// A sale whose first line holds this is always rejected.
inline constexpr std::string_view kBadMark = " (mala)";

// MH's mind: what it holds, and how it answers. It also checks, as each send leaves a node, that the send is allowed.
class Ledger {
 public:
  // One signed content of one generation code.
  struct Version {
    std::string jws;
    std::string sale;    // Its first line's description, with no mark.
    std::string number;  // The year and the control number.
    std::string issued_at;
    std::string original;  // The code that a note refers to.
    bool is_bad = false;
    bool is_deferred = false;
    bool was_rejected = false;
  };

  struct Record {
    std::vector<Version> versions;
    std::optional<size_t> sealed;
    std::string seal;
    bool is_invalidated = false;
    int sends = 0;
    int absences = 0;                     // Queries answered with "not held".
    bool absent_since_rejection = false;  // Of its latest version.
    bool was_disowned = false;            // At some time it was rejected, and then said not to be held.
  };

  explicit Ledger(World& world) : world_(world) {}

  void use_number_elsewhere(std::string number) { used_numbers_.insert(std::move(number)); }

  // Gives the version, for receive().
  size_t note_departure(const std::string& code, const std::string& jws);

  lifecycle::Reply receive(const std::string& code, size_t version);
  lifecycle::Reply answer_query(const std::string& code);
  lifecycle::Reply invalidate(const Json& event);
  lifecycle::Reply announce(const Json& event);

  const std::map<std::string, Record>& records() const { return records_; }

 private:
  using Span = std::pair<std::string, std::string>;

  lifecycle::Outcome judge(const std::string& code, const Record& record, const Version& version);
  bool is_sealed(const std::string& code) const;
  lifecycle::Reply seal();

  World& world_;
  std::map<std::string, Record> records_;
  std::set<std::string> used_numbers_;
  std::map<std::string, std::string> number_owners_;
  std::set<std::string> event_codes_;
  std::multimap<std::string, Span> announced_;
  uint64_t seals_ = 0;
};

Json payload_of(const std::string& jws);

}  // namespace sudte::simulation
