#include "cli/ministry_options.hpp"

namespace sudte::cli {

void MinistryOptions::add_to(CLI::App& command) {
  with_variable(
      command.add_option("--mh-test-url", client.test_url, "MH's test environment. Plain http only for loopback"))
      ->type_name("URL")
      ->capture_default_str();
  with_variable(command.add_option("--mh-production-url", client.production_url, "MH's production environment"))
      ->type_name("URL")
      ->capture_default_str();
  with_variable(add_seconds(command, "--mh-timeout", client.timeout, "How long one call to MH may take"));
  with_variable(command.add_option("--mh-ca-file", ca_file, "Authorities to trust for MH, in place of the system's"))
      ->check(CLI::ExistingFile);
}

hacienda::ClientSettings MinistryOptions::checked() const {
  hacienda::ClientSettings settings = client;
  settings.test_url = must(hacienda::base_url(settings.test_url));
  settings.production_url = must(hacienda::base_url(settings.production_url));
  return settings;
}

}  // namespace sudte::cli
