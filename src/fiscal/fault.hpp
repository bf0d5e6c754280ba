#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace sudte::fiscal {

// One thing wrong with what a caller wrote.
struct Fault {
  std::string pointer;  // RFC 6901.
  std::string detail;   // Spanish.
  std::string code;     // Empty, unless strict handling made this of a warning.

  bool operator==(const Fault&) const = default;
};

using Faults = std::vector<Fault>;

template <class T>
using Checked = Result<T, Faults>;

// Collects the faults of one input, so that the caller learns them all at once. A pointer keeps its first fault alone,
// since later ones follow from it.
class FaultLog {
 public:
  static constexpr size_t kMaxFaults = 200;

  void add(std::string pointer, std::string detail);
  // Listed before the rest: a misspelt member usually explains them.
  void add_unknown_member(std::string pointer, std::string detail);

  bool empty() const { return faults_.empty(); }
  const Faults& faults() const { return faults_; }
  // Whether there is a fault at that pointer or below it.
  bool has_fault_in(std::string_view pointer) const;
  bool takes_unknown_members() const { return unknown_members_ < kMaxFaults; }
  Faults take();

  // The value, unless there is a fault.
  template <class T>
  Checked<T> verdict(T value) {
    if (empty()) return value;
    return fail(take());
  }

 private:
  Faults faults_;
  size_t unknown_members_ = 0;
};

}  // namespace sudte::fiscal
