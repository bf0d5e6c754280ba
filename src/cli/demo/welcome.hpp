#pragma once

#include "cli/demo/issuers.hpp"

namespace sudte::cli {

// The addresses, the keys and the commands to try. Scripts take the first key, which is the shop owner's.
void print_demo_welcome(const std::string& url, const std::string& ministry_url, const DemoIssuers& issuers,
                        const DemoFolder& folder);

}  // namespace sudte::cli
