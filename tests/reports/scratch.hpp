#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sudte::reports {

// A temporary folder in which other programs read what the reports wrote.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  void append(std::string_view file, std::string_view bytes) const;
  // Standard output and error together. A status other than zero fails the test.
  std::string run(std::string_view command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sudte::reports
