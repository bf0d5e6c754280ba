#pragma once

#include <filesystem>
#include <fstream>
#include <functional>

#include "base/json.hpp"
#include "base/result.hpp"

namespace sudte::simulator {

// A file of what MH must remember across restarts: a JSON object on each line.
//
// A record is written before its effect is made, and so before any reply tells of it. It survives the death of the
// process, but is not synced to the disk.
class Journal {
 public:
  // Gives `restore` each record so far. A last line that a crash cut short is dropped.
  [[nodiscard]] Result<void> open(const std::filesystem::path& file, const std::function<void(const Json&)>& restore);

  // Does nothing unless it is open. Once a write has failed, each one throws.
  template <class Describe>
  void append(Describe describe) {
    if (file_.is_open()) write(describe());
  }

 private:
  void write(const Json& record);

  std::ofstream file_;
};

}  // namespace sudte::simulator
