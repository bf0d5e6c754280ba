#include "simulator/simulator.hpp"

#include <iostream>

#include "cli/commands/commands.hpp"
#include "http/event_loop.hpp"

namespace sudte::cli {
namespace {

struct SimulatorOptions {
  std::string listen = "127.0.0.1:8081";
  std::string account_folder;
  Duration latency{};
  std::string rejected_queries = "not_found";
};

void simulate(const SimulatorOptions& options) {
  http::EventLoop loop;
  const SystemClock clock;
  SystemRandom random;
  simulator::Simulator ministry(loop, clock, random);
  ministry.set_latency(options.latency);
  ministry.set_rejected_queries(simulator::kRejectedQueriesName.parse(options.rejected_queries).value());
  std::string next_step = "POST /simulator/issuers registers an issuer.";
  if (!options.account_folder.empty()) {
    const simulator::SampleAccount account = must(simulator::write_sample_account(options.account_folder));
    must(ministry.register_account(account));
    next_step = "It knows the issuer of " + account.file.string();
  }
  const auto server = must(http::Server::listen(loop, options.listen, ministry));
  loop.on_termination([&] { loop.stop(); });
  std::cout << "The simulated MH is at http://" << server->address() << '\n' << next_step << '\n' << std::flush;
  loop.run();
}

}  // namespace

void add_simulator(CLI::App& program) {
  const auto options = std::make_shared<SimulatorOptions>();
  CLI::App& command = *program.add_subcommand("simulator", "Run the simulated MH alone");
  command.add_option("--listen", options->listen, "Keep it on loopback: its control routes ask for no password")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  command.add_option("--account-dir", options->account_folder, "Gets an account.json that the simulator knows")
      ->type_name("DIR");
  add_seconds(command, "--latency", options->latency, "How long each call waits", Duration::zero());
  command.add_option("--rejected-queries", options->rejected_queries, "The answer to a query for a rejected document")
      ->check(CLI::IsMember({"not_found", "repeat"}))
      ->capture_default_str();
  command.footer(
      "Steer it over HTTP:\n"
      "  POST /simulator/off, /simulator/on    an outage\n"
      "  POST /simulator/latency               {\"seconds\": 3}\n"
      "  POST /simulator/faults                {\"fault\": \"reject\"} or {\"fault\": \"lose_reply\"}\n"
      "  GET  /simulator/ledger                what it has sealed");
  command.callback([options] { simulate(*options); });
}

}  // namespace sudte::cli
