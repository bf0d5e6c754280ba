#include <iostream>

#include "base/bytes.hpp"
#include "base/log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/demo/history.hpp"
#include "cli/demo/purchases.hpp"
#include "cli/node.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/registry.hpp"
#include "simulator/simulator.hpp"

namespace sudte::cli {
namespace {

struct DemoOptions {
  std::string listen;
  std::string simulator_listen;
  bool is_empty = false;
};

struct DemoFolder {
  explicit DemoFolder(Random& random)
      : path(std::filesystem::temp_directory_path() / ("sudte-demo-" + hex(random.bytes(8)))) {}
  DemoFolder(const DemoFolder&) = delete;
  DemoFolder& operator=(const DemoFolder&) = delete;
  ~DemoFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

// A first try should not fail because something else has the usual port.
std::string demo_address(const std::string& chosen, const std::string& usual, http::EventLoop& loop,
                         http::Service& any) {
  if (!chosen.empty()) return chosen;
  return http::Server::listen(loop, usual, any) ? usual : "127.0.0.1:0";
}

std::string create_demo_account(const store::Location& location, const std::filesystem::path& file, const Clock& clock,
                                Random& random) {
  const auto db = open_database(location, IfMissing::kCreate);
  const signing::Vault vault = open_master_key(location, *db);
  const engine::AccountFile account = must(engine::read_account_file(file, fiscal::Catalogs::builtin()));
  return must(engine::create_account({*db, vault, clock, random}, account)).api_keys.at(store::Environment::kTest);
}

void print_welcome(const std::string& url, const std::string& ministry_url, const std::string& key) {
  std::cout
      << "sudte is ready, with a simulated MH. Nothing here has legal value, and nothing is kept after Ctrl-C.\n\n"
      << "  API key   " << key << "\n"
      << "  Console   " << url << "/#key=" << key << "\n\n"
      << "Issue a factura. Paste it again: the answer is replayed, and no second document is made.\n\n"
      << "curl -i " << url << "/v1/documents \\\n"
      << "  -H 'Authorization: Bearer " << key << "' \\\n"
      << "  -H 'Idempotency-Key: venta-0001' -H 'Content-Type: application/json' \\\n"
      << R"(  -d '{"type": "01", "external_id": "venta-0001", "items": [{"description": "Café molido 400 g", )"
      << R"("quantity": 2, "unit_price": "5.65"}]}')"
      << "\n\n"
      << "To rehearse an outage, switch MH off and sell again, each time with a new key and external_id. After a few\n"
      << "seconds sales are issued in contingency. Switch MH on, and watch the backlog drain in the console.\n"
      << "The customer of a sale that has no seal yet gets a slip: put the id of its 202 in place of ID.\n\n"
      << "  Off:      curl -X POST " << ministry_url << "/simulator/off\n"
      << "  On:       curl -X POST " << ministry_url << "/simulator/on\n"
      << "  Backlog:  curl " << url << "/v1/contingencies -H 'Authorization: Bearer " << key << "'\n"
      << "  Slip:     curl -o slip.pdf '" << url << "/v1/documents/ID/pdf?format=receipt' -H 'Authorization: Bearer "
      << key << "'\n"
      << "  Reject the next sale:  curl " << ministry_url << R"(/simulator/faults -d '{"fault": "reject"}')" << "\n"
      << "  Lose the next reply:   curl " << ministry_url << R"(/simulator/faults -d '{"fault": "lose_reply"}')" << "\n"
      << std::flush;
}

void demonstrate(const DemoOptions& demo) {
  log::set_level(log::Level::kError);
  const SystemClock clock;
  SystemRandom random;
  const DemoFolder folder(random);
  http::EventLoop loop;
  simulator::Simulator ministry(loop, clock, random);
  const simulator::SampleAccount account = must(simulator::write_sample_account(folder.path));
  must(ministry.register_account(account));
  const auto server =
      must(http::Server::listen(loop, demo_address(demo.simulator_listen, "127.0.0.1:8081", loop, ministry), ministry));
  const std::string ministry_url = "http://" + server->address();

  using std::chrono::seconds;
  const NodeOptions options{.location = {folder.path},
                            .listen = demo_address(demo.listen, NodeOptions().listen, loop, ministry),
                            .ministry = {{ministry_url, ministry_url}},
                            .engine = {.wait = seconds(5), .retry_max = seconds(3), .allow_private_webhooks = true}};
  const std::string key = create_demo_account(options.location, account.file, clock, random);
  Node node(loop, options);
  if (!demo.is_empty) {
    const fiscal::Issuer shop = must(engine::read_account_file(account.file, fiscal::Catalogs::builtin())).issuer;
    http::run_until_done(loop, issue_demo_history(node.gateway(), key, clock.now()));
    http::run_until_done(loop, import_demo_purchases(node.gateway(), key, shop, clock.now()));
  }
  node.serve_until_terminated([&] { print_welcome(node.url(), ministry_url, key); });
}

}  // namespace

void add_demo(CLI::App& program) {
  const auto options = std::make_shared<DemoOptions>();
  CLI::App& command =
      *program.add_subcommand("demo", "Run a gateway, a simulated MH and a ready account, to try sudte");
  command.add_option("--listen", options->listen, "Default: 127.0.0.1:8080, or a free port")->type_name("HOST:PORT");
  command.add_option("--simulator-listen", options->simulator_listen, "Default: 127.0.0.1:8081, or a free port")
      ->type_name("HOST:PORT");
  command.add_flag("--empty", options->is_empty, "Start with no documents");
  command.callback([options] { demonstrate(*options); });
}

}  // namespace sudte::cli
