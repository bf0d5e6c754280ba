#include "cli/program.hpp"

#include <sys/stat.h>

#include <csignal>
#include <iostream>

#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/memory_limit.hpp"
#include "cli/open_files.hpp"

namespace sudte::cli {

int run(int argc, char** argv) try {
  fit_to_memory_limit();
  raise_open_file_limit();
  // Every file that sudte makes holds secrets or customers' data.
  umask(S_IRWXG | S_IRWXO);
  // A limit on file size then fails the write, as a full disk does, rather than end the process.
  std::signal(SIGXFSZ, SIG_IGN);

  CLI::App program("Gateway for El Salvador's electronic tax documents (DTE).", "sudte");
  program.set_version_flag("--version", "sudte " SUDTE_VERSION);
  program.footer("To try it, with no MH credentials: sudte demo");
  program.require_subcommand(0, 1);
  for (const auto add :
       {add_demo, add_serve, add_account, add_key, add_operator_key, add_master_key, add_sequence, add_import,
        add_doctor, add_health, add_certify, add_backup, add_restore, add_migrate, add_verify, add_simulator}) {
    add(program);
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& mistake) {
    std::cerr << "sudte: " << mistake.what() << " (see --help)\n";
    return 2;
  }
  if (!program.get_subcommands().empty()) return 0;
  std::cerr << program.help();
  return 2;
} catch (const std::exception& cause) {
  log::plain_line(concat("sudte: ", cause.what()));
  return 1;
}

}  // namespace sudte::cli
