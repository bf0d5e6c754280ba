#pragma once

#include <string_view>

#include "base/text.hpp"
#include "operations/progress.hpp"

namespace sudte::operations {

// Prints each check's result as it comes. A fault stops or endangers issuing now; a warning may later.
class Diagnosis {
 public:
  explicit Diagnosis(Progress& progress) : progress_(progress) {}

  void ok(std::string_view subject, std::string_view finding) { print("ok     ", subject, finding); }
  void warning(std::string_view subject, std::string_view finding, std::string_view remedy) {
    print("WARNING", subject, concat(finding, kIndent, remedy));
  }
  void fault(std::string_view subject, std::string_view finding, std::string_view remedy) {
    print("FAULT  ", subject, concat(finding, kIndent, remedy));
    ++faults_;
  }
  int faults() const { return faults_; }

  // Starts another line of a remedy.
  static constexpr std::string_view kIndent = "\n          ";

 private:
  void print(std::string_view level, std::string_view subject, std::string_view text) {
    progress_.print(concat(level, " ", subject, ": ", text));
  }

  Progress& progress_;
  int faults_ = 0;
};

}  // namespace sudte::operations
