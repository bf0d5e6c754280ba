#include "reports/scratch.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>

#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte::reports {

void Scratch::append(std::string_view file, std::string_view bytes) const {
  std::ofstream(folder_.path() / file, std::ios::binary | std::ios::app) << bytes;
}

std::string Scratch::run(std::string_view command) const {
  std::FILE* pipe = popen(concat("cd '", folder_.path().string(), "' && (", command, ") 2>&1").c_str(), "r");
  invariant(pipe != nullptr, "cannot start a shell");
  std::string output;
  for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += static_cast<char>(byte);
  EXPECT_EQ(pclose(pipe), 0) << command << "\n" << output;
  return output;
}

}  // namespace sudte::reports
