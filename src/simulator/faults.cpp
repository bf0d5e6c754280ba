#include "simulator/faults.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "simulator/document_types.hpp"

namespace sudte::simulator {
namespace {

struct NamedFault {
  FaultKind kind;
  std::string_view name;
};

constexpr auto kFaultNames = std::to_array<NamedFault>({
    {FaultKind::kReject, "reject"},
    {FaultKind::kLoseRequest, "lose_request"},
    {FaultKind::kLoseReply, "lose_reply"},
    {FaultKind::kHoldRequest, "hold_request"},
    {FaultKind::kHoldReply, "hold_reply"},
    {FaultKind::kDelay, "delay"},
    {FaultKind::kReply, "reply"},
});

template <class Row, size_t N>
const Row& chosen_row(Order& order, std::string_view member, const std::array<Row, N>& rows,
                      std::optional<std::string_view> fallback) {
  const std::string wanted = lower_case(order.text(member, fallback));
  std::vector<std::string> names;
  for (const Row& row : rows) {
    if (row.name == wanted) return row;
    names.emplace_back(row.name);
  }
  order.complain(concat("'", member, "' must be one of ", joined(names, ", ")));
  return rows.front();
}

std::string read_message(Order& order, std::string_view fallback) {
  constexpr size_t kMaxBytes = 16'384;
  std::string message = order.text("message", fallback);
  if (message.size() > kMaxBytes) order.complain(concat("'message' is over ", std::to_string(kMaxBytes), " bytes"));
  return message;
}

Rejection read_rejection(Order& order, MhService service) {
  const int64_t code = order.integer("code", 3, 999, service == MhService::kLogin ? 106 : 7);
  // The codes that blame a field name one, as clients expect.
  const std::string_view field = code <= 34 ? "identificacion.codigoGeneracion" : "";
  Rejection rejection = Rejection::of(zero_padded(static_cast<uint64_t>(code), 3), code == 7 ? "receptor" : field);
  rejection.message = read_message(order, rejection.message);
  return rejection;
}

bool has_text(const Json& value, std::string_view text) {
  if (value.is_string()) return value.text().find(text) != std::string::npos;
  return std::ranges::any_of(value.elements(), [&](const Json& element) { return has_text(element, text); }) ||
         std::ranges::any_of(value.members(),
                             [&](const Json::Member& member) { return has_text(member.second, text); });
}

}  // namespace

std::string_view name_of(FaultKind kind) { return std::ranges::find(kFaultNames, kind, &NamedFault::kind)->name; }

Result<Fault> Fault::read(Order& order) {
  constexpr int64_t kMostCalls = 1'000'000'000;
  constexpr size_t kLongestContains = 1000;
  order.allow_only({"fault", "service", "type", "contains", "times", "skip", "code", "message", "seconds"});
  Fault fault{.kind = chosen_row(order, "fault", kFaultNames, std::nullopt).kind,
              .service = chosen_row(order, "service", kMhRoutes, "send").service,
              .type = order.text("type", ""),
              .contains = order.text("contains", ""),
              .skip = order.integer("skip", 0, kMostCalls, 0),
              .times = order.integer("times", 1, kMostCalls, 1)};
  if (order.has("type") && !find_type(fault.type)) order.complain("'type' must be a document type, such as 03");
  if (order.has("type") && (fault.service == MhService::kLogin || fault.service == MhService::kContingency)) {
    order.complain("'type' goes only with the services send, query and invalidate");
  }
  if (order.has("contains") && (fault.contains.empty() || fault.contains.size() > kLongestContains)) {
    order.complain(concat("'contains' must have from 1 to ", std::to_string(kLongestContains), " bytes"));
  }
  if (fault.kind == FaultKind::kReject) {
    fault.rejection = read_rejection(order, fault.service);
  } else if (fault.kind == FaultKind::kReply) {
    fault.status = static_cast<int>(order.integer("code", 200, 599, 502));
    fault.body = read_message(order, "");
  } else if (order.has("code") || order.has("message")) {
    order.complain("'code' and 'message' go only with the faults reject and reply");
  }
  if (fault.kind == FaultKind::kDelay) {
    fault.delay = order.seconds("seconds");
  } else if (order.has("seconds")) {
    order.complain("'seconds' goes only with the fault delay");
  }
  return order.outcome().map([&] { return std::move(fault); });
}

Result<void> FaultPlan::add(Fault fault) {
  if (faults_.size() == kMaxFaults) {
    return failure(
        concat(std::to_string(kMaxFaults), " faults are waiting already: DELETE /simulator/faults drops them"));
  }
  faults_.push_back(std::move(fault));
  return {};
}

void FaultPlan::clear(std::string_view contains) {
  std::erase_if(faults_, [&](const Fault& fault) { return contains.empty() || fault.contains == contains; });
}

std::optional<Fault> FaultPlan::take(const Call& call) {
  const auto next = std::ranges::find_if(faults_, [&](const Fault& fault) {
    return fault.service == call.service && (fault.type.empty() || fault.type == call.document_type()) &&
           (fault.contains.empty() || has_text(call.jws ? call.payload : call.body, fault.contains));
  });
  if (next == faults_.end()) return std::nullopt;
  if (next->skip > 0) {
    --next->skip;
    return std::nullopt;
  }
  Fault fault = *next;
  if (--next->times == 0) faults_.erase(next);
  return fault;
}

}  // namespace sudte::simulator
