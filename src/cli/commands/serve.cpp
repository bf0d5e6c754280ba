#include <cstdlib>

#include "api/cors.hpp"
#include "base/enum_names.hpp"
#include "base/log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/node.hpp"
#include "cli/storage.hpp"
#include "operations/records/backup_schedule.hpp"

namespace sudte::cli {
namespace {

constexpr auto kLogLevelName = enum_names<log::Level>("debug", "info", "warning", "error", "off");
constexpr Duration kPatienceWithBackup = std::chrono::seconds(2);

struct ServeOptions : NodeOptions {
  std::string log_level = "info";
  operations::BackupSettings backups;
};

void serve(const ServeOptions& options) {
  log::set_level(*kLogLevelName.parse(options.log_level));
  if (options.smtp.url.empty() != options.smtp.from.empty())
    throw std::runtime_error("--smtp and --mail-from go together");
  http::EventLoop loop;
  Node node(loop, options);
  const SystemClock clock;
  std::optional<operations::BackupSchedule> backups;
  if (!options.backups.folder.empty()) backups.emplace(options.location, options.backups, clock);
  node.serve_until_terminated(
      [&] { log::info("listening", {{"url", node.url()}, {"listen", options.listen}, {"version", SUDTE_VERSION}}); });
  if (backups && !backups->stop(kPatienceWithBackup)) {
    // All is on disk, and the next run removes the draft.
    log::warning("exiting without waiting for a backup");
    log::flush();
    std::_Exit(EXIT_SUCCESS);
  }
}

void add_limit_options(CLI::App& command, ServeOptions& options) {
  const auto add = [&](const std::string& name, auto& target, const std::string& help) {
    with_variable(command.add_option(name, target, help))
        ->check(CLI::Range(1, 1'000'000'000).description(""))
        ->type_name("N")
        ->capture_default_str();
  };
  add("--max-in-flight", options.engine.max_in_flight, "Calls to MH at once, for one account's environment");
  add("--max-pending", options.engine.max_pending, "Documents with no verdict, for one account's environment");
  add("--max-connections", options.limits.connections, "Open connections");
  add("--rate-limit", options.gateway.rate_limit, "Requests a second, for one API key");
}

}  // namespace

void add_serve(CLI::App& program) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *program.add_subcommand("serve", "Run the gateway");
  const auto add_text = [&](const std::string& name, const std::string& kind, std::string& target,
                            const std::string& help) {
    return with_variable(command.add_option(name, target, help))->type_name(kind)->capture_default_str();
  };
  add_storage_options(command, options->location);
  add_text("--listen", "HOST:PORT", options->listen, "Where to take requests");
  options->ministry.add_to(command);
  with_variable(add_seconds(command, "--wait", options->engine.wait,
                            "How long a POST waits for MH before it answers 202", Duration::zero()));
  with_variable(add_seconds(command, "--retry-max", options->engine.retry_max, "Longest wait between calls to MH"));
  with_variable(command.add_flag("--allow-private-webhooks", options->engine.allow_private_webhooks,
                                 "Let webhooks reach private addresses, and use plain http"));
  add_text("--smtp", "URL", options->smtp.url, "smtps://USER:PASSWORD@HOST:PORT, or smtp:// for STARTTLS");
  add_text("--mail-from", "ADDRESS", options->smtp.from, "The sender of e-mail to customers");
  add_text("--smtp-ca-file", "FILE", options->smtp.ca_file, "Authorities to trust for SMTP, in place of the system's");
  add_text("--public-url", "URL", options->engine.public_url, "How customers reach this gateway. Default: --listen");
  add_text("--metrics-token", "TOKEN", options->gateway.metrics_token, "Serve /metrics to the bearer of this token");
  with_variable(command.add_option("--backup-dir", options->backups.folder, "Keep backups here, and thin out old ones"))
      ->type_name("DIR");
  with_variable(add_seconds(command, "--backup-every", options->backups.every, "Time from one backup to the next"));
  with_variable(command.add_option("--cors-origin", options->gateway.cors_origins,
                                   "Let pages of these origins call the API from a browser"))
      ->type_name("ORIGIN")
      ->delimiter(',')
      ->transform([](const std::string& origin) { return must(api::checked_origin(origin)); });
  add_catalogs_option(command, options->catalogs);
  add_limit_options(command, *options);
  add_text("--log-level", "", options->log_level, "The least that is logged")
      ->transform(CLI::IsMember(std::vector<std::string>(kLogLevelName.all.begin(), kLogLevelName.all.end()),
                                CLI::ignore_case));
  command.callback([options] { serve(*options); });
}

}  // namespace sudte::cli
