#pragma once

#include <CLI/CLI.hpp>
#include <stdexcept>
#include <string>

#include "base/json.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "operations/failure.hpp"

// What every command is written with. A command fails by throwing, and the message is its one line of error.
namespace sudte::cli {

using operations::must;

// Lets the option --some-name also come from the variable SUDTE_SOME_NAME.
CLI::Option* with_variable(CLI::Option* option);

// An option in seconds, which may have a fraction. Its default is the value that `target` has now.
CLI::Option* add_seconds(CLI::App& command, const std::string& name, Duration& target, const std::string& help,
                         Duration least = Duration(1));

// On standard output, for people and for programs.
void print(const Json& result);

}  // namespace sudte::cli
