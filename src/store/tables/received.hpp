#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/decimal.hpp"
#include "fiscal/codes.hpp"
#include "fiscal/purchase_classes.hpp"
#include "fiscal/warning.hpp"
#include "store/sql/connection.hpp"

// Documents that others issued to the account.
namespace sudte::store {

struct Supplier {
  Nit nit;
  std::string nrc;
  std::string name;
};

struct Received {
  bool is_invalidated() const { return !invalidated_on.empty(); }
  bool is_deductible() const { return deductible && is_declared && !seal.empty() && !is_invalidated(); }
  std::string own_month() const { return issued_on.substr(0, issued_on.rfind('-')); }

  ReceivedId id;
  ScopeId scope{};
  TypeCode type;
  GenerationCode generation_code;
  ControlNumber control_number;
  std::string seal;       // Empty until a copy with its own seal, or MH's reply, has arrived.
  std::string issued_on;  // 2026-12-25
  Supplier supplier;
  Decimal taxed;  // Without IVA, and after the global discount.
  Decimal vat;
  Decimal total;
  // The month that declares it: 2026-12. It is a closed one only if the document came too late for any other.
  std::string period;
  std::string last_period;  // The last month that may.
  bool is_declared = true;  // False for a type that no annex takes, such as a factura.
  bool deductible = true;   // A person's choice. It says nothing of a missing seal or of an invalidation.
  std::optional<fiscal::PurchaseClasses> own_classes;
  fiscal::PurchaseClasses classes{};  // Its own, else the defaults. It is read with it, and never written.
  std::string invalidated_on;         // The date of its supplier's invalidation, or empty.
  fiscal::Warnings warnings;
  Instant created_at;
  // The digests of the files that brought it, MH's reply, and its invalidation. The last two may be empty.
  std::string file;
  std::string reply_file;
  std::string invalidation_file;
};

// `payload` is compact JSON that fiscal::figures_of() reads.
void insert_received(Connection& db, const Received& received, std::string_view payload);
// Stores all that can change: everything but its ids and `created_at`.
void update_received(Connection& db, const Received& received);
void replace_received_payload(Connection& db, const ReceivedId& id, std::string_view payload);

// A generation code serves as `id`.
std::optional<Received> find_received(Connection& db, ScopeId scope, std::string_view id);
// The code of another document that has the same seal.
std::optional<GenerationCode> other_with_seal(Connection& db, const Received& received);
std::string received_payload(Connection& db, const ReceivedId& id);

// A place in the order of dates, and within each of arrival.
struct ReceivedCursor {
  std::string day;
  int64_t serial = 0;
};

struct ReceivedWithPayload {
  Received received;
  std::string payload;
};

// The next documents that a month declares, or none at the end. Moves the cursor past them.
std::vector<ReceivedWithPayload> received_in_period(Connection& db, ScopeId scope, std::string_view period,
                                                    ReceivedCursor& cursor, int64_t limit);
// Likewise for those that are dated in the month, whichever declares them.
std::vector<ReceivedWithPayload> received_dated_in(Connection& db, ScopeId scope, std::string_view month,
                                                   ReceivedCursor& cursor, int64_t limit);

// For the other files of this folder: `tail` is what follows "FROM received r".
std::vector<Received> select_received(Connection& db, std::string_view tail, Params params);

}  // namespace sudte::store
