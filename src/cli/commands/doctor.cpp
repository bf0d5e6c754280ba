#include "operations/doctor/doctor.hpp"

#include "cli/commands/commands.hpp"
#include "cli/ministry_options.hpp"
#include "cli/storage.hpp"
#include "http/curl_client.hpp"

namespace sudte::cli {
namespace {

struct DoctorOptions {
  store::Location location;
  MinistryOptions ministry;
};

void examine(const DoctorOptions& options) {
  const auto db = open_database(options.location);
  const SystemClock clock;
  http::EventLoop loop(1);
  http::CurlClient http(loop, {options.ministry.ca_file});
  const operations::Installation installation{
      options.location, *db, unlock_records(options.location, *db), options.ministry.checked(), loop, http, clock};
  operations::Progress progress(clock);
  const int faults = operations::examine(installation, progress);
  if (faults > 0) throw std::runtime_error("faults to mend: " + std::to_string(faults));
}

}  // namespace

void add_doctor(CLI::App& program) {
  const auto options = std::make_shared<DoctorOptions>();
  CLI::App& command = *program.add_subcommand(
      "doctor", "Check the store, its last backup, the clock, each certificate and each log-in to MH");
  add_storage_options(command, options->location);
  options->ministry.add_to(command);
  command.callback([options] { examine(*options); });
}

}  // namespace sudte::cli
