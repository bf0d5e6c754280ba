#pragma once

#include "cli/command.hpp"

// One for each command.
namespace sudte::cli {

void add_account(CLI::App& program);
void add_backup(CLI::App& program);
void add_certify(CLI::App& program);
void add_demo(CLI::App& program);
void add_doctor(CLI::App& program);
void add_health(CLI::App& program);
void add_import(CLI::App& program);
void add_key(CLI::App& program);
void add_master_key(CLI::App& program);
void add_migrate(CLI::App& program);
void add_operator_key(CLI::App& program);
void add_restore(CLI::App& program);
void add_sequence(CLI::App& program);
void add_serve(CLI::App& program);
void add_simulator(CLI::App& program);
void add_verify(CLI::App& program);

}  // namespace sudte::cli
