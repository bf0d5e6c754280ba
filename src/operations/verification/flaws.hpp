#pragma once

#include <string>
#include <vector>

namespace sudte::operations {

// What is wrong with one record, a phrase for each fault.
using Flaws = std::vector<std::string>;

}  // namespace sudte::operations
