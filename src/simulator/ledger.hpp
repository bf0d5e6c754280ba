#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"
#include "simulator/call.hpp"
#include "simulator/document_types.hpp"
#include "simulator/journal.hpp"

namespace sudte::simulator {

// Up to N bytes with no allocation. A longer text is cut.
template <size_t N>
class ShortText {
 public:
  ShortText() = default;
  explicit ShortText(std::string_view text) : size_(static_cast<uint8_t>(std::min(text.size(), N))) {
    text.copy(bytes_.data(), size_);
  }
  std::string_view view() const { return {bytes_.data(), size_}; }
  bool operator==(const ShortText&) const = default;

 private:
  std::array<char, N> bytes_{};
  uint8_t size_ = 0;
};

// What credit notes and returns draw on, in cents: taxed, exempt, not subject, and IVA withheld.
using Balances = std::array<int64_t, 4>;

// What MH remembers of a sealed document: enough to answer queries and to judge later documents, and no payload.
struct SealedDocument {
  // The year and then part of the digest, so that it need not be stored.
  std::string seal() const;
  bool belongs_to(std::string_view issuer, std::string_view wanted_environment) const {
    return nit.view() == issuer && environment.view() == wanted_environment;
  }

  const DocumentType* type = nullptr;
  std::string description;  // Of the first line.
  int64_t total_cents = 0;
  Balances balances{};
  int32_t live_adjustments = 0;
  Date issued_on;
  int16_t sealed_in_year = 0;
  ShortText<36> generation_code;
  ShortText<31> control_number;
  ShortText<32> jws_sha256;
  ShortText<14> nit;
  ShortText<20> customer_number;
  ShortText<2> environment;
  bool deferred = false;
  bool invalidated = false;
};

// The part of a note or a return that concerns one earlier document.
struct Adjustment {
  std::string original_code;
  Balances drawn{};
};

// A contingency event's word on one of the documents that it lists.
struct Announcement {
  ShortText<14> nit;
  Instant start;
  Instant end;
};

// A control number is unique within all of this.
struct NumberInScope {
  std::string_view environment;
  std::string_view nit;
  int year = 0;
  std::string_view control_number;
};

NumberInScope number_of(const Json& dte);
// A seal as MH writes it, from at least 18 bytes.
std::string seal_text(int year, std::string_view bytes);

// Everything that MH has accepted. It records and does not judge: the rules come first.
class Ledger {
 public:
  struct Counts {
    size_t invalidated = 0;
    size_t contingency_events = 0;
  };

  explicit Ledger(Journal& journal) : journal_(journal) {}
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;

  // In the order of sealing.
  const std::deque<SealedDocument>& documents() const { return documents_; }
  const Counts& counts() const { return counts_; }
  const SealedDocument* find(std::string_view generation_code) const;
  // Documents and events share one space of codes.
  bool has_code(const std::string& generation_code) const;
  bool has_number(const NumberInScope& number) const;
  // Null once the document is sealed.
  const Announcement* announcement_of(const std::string& generation_code) const;

  const SealedDocument& seal(const Call& call, std::vector<Adjustment> adjustments, Instant now);
  void use_number(const NumberInScope& number);
  void record_contingency(const Json& event);
  // Gives back to the originals whatever the document had drawn from them.
  void record_invalidation(const Json& event);
  // Makes again the change that a record of the journal tells of. It ignores those that are not its own.
  void restore(const Json& record);

 private:
  using NumberKey = ShortText<15>;
  struct NumberHash {
    size_t operator()(const NumberKey& key) const noexcept { return std::hash<std::string_view>()(key.view()); }
  };

  static NumberKey key_of(const NumberInScope& number);
  const SealedDocument& add(SealedDocument sealed, std::vector<Adjustment> adjustments);
  void apply(const std::vector<Adjustment>& adjustments, int sign);

  Journal& journal_;
  // A deque never moves its elements, so the index can point into them.
  std::deque<SealedDocument> documents_;
  std::unordered_map<std::string_view, SealedDocument*> by_code_;
  std::unordered_set<NumberKey, NumberHash> numbers_;
  std::unordered_map<const SealedDocument*, std::vector<Adjustment>> adjustments_;
  std::unordered_map<std::string, Announcement> announcements_;
  std::unordered_set<std::string> event_codes_;
  Counts counts_;
};

}  // namespace sudte::simulator
