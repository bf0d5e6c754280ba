#pragma once

#include <string>
#include <string_view>

#include "support/temporary_folder.hpp"

namespace sudte::reports {

// A temporary folder in which other programs read what the reports wrote.
class Scratch {
 public:
  void append(std::string_view file, std::string_view bytes) const;
  // Standard output and error together. A status other than zero fails the test.
  std::string run(std::string_view command) const;

 private:
  test::TemporaryFolder folder_;
};

}  // namespace sudte::reports
