#pragma once

#include "cli/command.hpp"

// One for each file of this folder.
namespace sudte::cli {

void add_account(CLI::App& program);
void add_demo(CLI::App& program);
void add_key(CLI::App& program);
void add_sequence(CLI::App& program);
void add_serve(CLI::App& program);
void add_simulator(CLI::App& program);

}  // namespace sudte::cli
