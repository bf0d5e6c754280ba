#include "cli/commands/commands.hpp"
#include "cli/ministry_options.hpp"
#include "cli/storage.hpp"
#include "http/curl_client.hpp"
#include "operations/verification/verification.hpp"

namespace sudte::cli {
namespace {

struct VerifyOptions {
  store::Location location;
  std::string from = "0001-01-01";
  bool against_mh = false;
  size_t max_in_flight = 8;
  MinistryOptions ministry;
};

operations::VerificationCounts verify_as_asked(const VerifyOptions& options, const Clock& clock,
                                               operations::Progress& progress) {
  const auto from = parse_date(trimmed(options.from));
  if (!from) throw std::runtime_error("--from must be a date such as 2026-12-01");
  const auto db = open_database(options.location);
  if (!options.against_mh) return operations::verify_records(*db, date_text(*from), nullptr, progress);

  const signing::Vault vault = open_master_key(options.location, *db);
  http::EventLoop loop(1);
  http::CurlClient http(loop, {options.ministry.ca_file});
  hacienda::Client ministry(loop, clock, http, options.ministry.checked());
  const operations::SealSource seals{loop, ministry, vault, options.max_in_flight};
  return operations::verify_records(*db, date_text(*from), &seals, progress);
}

void verify(const VerifyOptions& options) {
  const SystemClock clock;
  operations::Progress progress(clock);
  const operations::VerificationCounts counts = verify_as_asked(options, clock, progress);
  progress.print(Json::object({{"documents", counts.documents},
                               {"signatures", counts.signatures},
                               {"sequences", counts.sequences},
                               {"compared_with_mh", counts.asked},
                               {"faults", counts.faults}})
                     .dump());
  if (counts.faults > 0) throw std::runtime_error("faults in the records: " + std::to_string(counts.faults));
}

}  // namespace

void add_verify(CLI::App& program) {
  const auto options = std::make_shared<VerifyOptions>();
  CLI::App& command =
      *program.add_subcommand("verify", "Check every signature and sequence on record. It works while serving");
  add_storage_options(command, options->location);
  command.add_option("--from", options->from, "Leave out the documents issued before this day")->type_name("DATE");
  command.add_flag("--against-mh", options->against_mh, "Also ask MH about each document that has its verdict");
  command.add_option("--max-in-flight", options->max_in_flight, "Calls to MH at once")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  options->ministry.add_to(command);
  command.callback([options] { verify(*options); });
}

}  // namespace sudte::cli
