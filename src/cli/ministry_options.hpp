#pragma once

#include <string>

#include "cli/command.hpp"
#include "hacienda/client.hpp"

namespace sudte::cli {

// --mh-test-url, --mh-production-url, --mh-timeout and --mh-ca-file.
struct MinistryOptions {
  void add_to(CLI::App& command);
  hacienda::ClientSettings checked() const;

  hacienda::ClientSettings client;
  std::string ca_file;
};

}  // namespace sudte::cli
