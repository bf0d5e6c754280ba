#pragma once

#include <cstddef>

#include "base/result.hpp"

namespace sudte::cli {

// Raises the soft limit on open files to the hard one, and gives the limit now in force.
size_t raise_open_file_limit();

// A node's caps on things that hold a file descriptor.
struct OpenFileCaps {
  // The most descriptors that a node with these caps has open, its store, mail and backups included.
  size_t files_needed() const;
  bool operator==(const OpenFileCaps&) const = default;

  size_t connections = 0;
  size_t calls = 0;
  size_t deliveries = 0;
  size_t warm_for_calls = 0;
  size_t warm_for_deliveries = 0;
};

// Lowers the caps until they fit in `limit`. Each outbound one keeps its part, and connections take the rest.
[[nodiscard]] Result<OpenFileCaps> fit_to_open_files(OpenFileCaps wanted, size_t limit);

}  // namespace sudte::cli
