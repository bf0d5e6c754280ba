#include "fiscal/fault.hpp"

#include <algorithm>

namespace sudte::fiscal {

void FaultLog::add(std::string pointer, std::string detail) {
  if (faults_.size() >= kMaxFaults || std::ranges::find(faults_, pointer, &Fault::pointer) != faults_.end()) return;
  faults_.push_back({std::move(pointer), std::move(detail)});
}

void FaultLog::add_unknown_member(std::string pointer, std::string detail) {
  if (!takes_unknown_members()) return;
  const auto position = faults_.begin() + static_cast<ptrdiff_t>(unknown_members_++);
  faults_.insert(position, {std::move(pointer), std::move(detail)});
  if (faults_.size() > kMaxFaults) faults_.pop_back();
}

bool FaultLog::has_fault_in(std::string_view pointer) const {
  return std::ranges::any_of(faults_, [&](const Fault& fault) {
    return fault.pointer.starts_with(pointer) &&
           (fault.pointer.size() == pointer.size() || fault.pointer[pointer.size()] == '/');
  });
}

Faults FaultLog::take() {
  unknown_members_ = 0;
  return std::exchange(faults_, {});
}

}  // namespace sudte::fiscal
