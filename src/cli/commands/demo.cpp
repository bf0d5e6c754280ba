#include <cstdlib>
#include <iostream>

#include "base/log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/demo/history.hpp"
#include "cli/demo/pages.hpp"
#include "cli/demo/purchases.hpp"
#include "cli/demo/sheets.hpp"
#include "cli/demo/welcome.hpp"
#include "cli/node.hpp"

namespace sudte::cli {
namespace {

struct DemoOptions {
  std::string folder;
  std::string listen;
  std::string simulator_listen;
  bool is_empty = false;
};

// One of the demo's two ports. A later start takes the same one, if it is free.
class DemoPort {
 public:
  DemoPort(DemoFolder& folder, std::string_view name, std::string chosen)
      : folder_(folder), name_(name), chosen_(std::move(chosen)) {}

  // A start should not fail because something else has the port.
  std::string address(std::string_view usual_port, http::EventLoop& loop, http::Service& any) const {
    if (!chosen_.empty()) return chosen_;
    const std::string& earlier = folder_.saved(name_).text();
    std::string wanted = concat("127.0.0.1:", earlier.empty() ? usual_port : earlier);
    if (http::Server::listen(loop, wanted, any)) return wanted;
    if (!earlier.empty()) std::cerr << "sudte: " << wanted << " is in use, so this start takes another port\n";
    return "127.0.0.1:0";
  }

  void remember(const std::string& url) {
    if (!chosen_.empty() || folder_.saved(name_).is_null()) folder_.save(name_, url.substr(url.rfind(':') + 1));
  }

 private:
  DemoFolder& folder_;
  std::string_view name_;
  std::string chosen_;
};

// Each request has its idempotency key, and `now` is that of the first start. So one that was killed here is resumed.
Task<> fill_demo(http::Service& gateway, const DemoIssuers& issuers, Instant now) {
  co_await issue_demo_history(gateway, issuers.owner_key, now);
  co_await import_demo_purchases(gateway, issuers.owner_key, issuers.shop, now);
  co_await load_demo_sheets(gateway, issuers.owner_key);
  co_await issue_few_demo_sales(gateway, issuers.healthy_key, now, false);
  co_await issue_few_demo_sales(gateway, issuers.troubled_key, now, true);
}

void demonstrate(const DemoOptions& demo) {
  log::set_level(log::Level::kError);
  // That key is a real gateway's.
  unsetenv("SUDTE_MASTER_KEY");  // NOLINT(concurrency-mt-unsafe): there is only one thread so far.
  const SystemClock clock;
  SystemRandom random;
  DemoFolder folder(demo.folder, random);
  if (folder.saved("began_at").is_null()) folder.save("began_at", rfc3339(clock.now()));

  http::EventLoop loop;
  simulator::Simulator ministry(loop, clock, random);
  must(ministry.keep_in(folder.own_files() / "mh.jsonl"));
  SampleCertificates certificates(ministry, folder.own_files());
  const DemoIssuers issuers = prepare_demo_issuers(folder, ministry, certificates, clock, random);
  DemoMailbox mailbox;
  DemoPages pages(ministry, mailbox, certificates);
  DemoPort ministry_port(folder, "simulator_port", demo.simulator_listen);
  const auto server = must(http::Server::listen(loop, ministry_port.address("8081", loop, pages), pages));
  const std::string ministry_url = "http://" + server->address();
  ministry_port.remember(ministry_url);

  using std::chrono::seconds;
  DemoPort port(folder, "port", demo.listen);
  Node node(loop, {.location = folder.location(),
                   .listen = port.address("8080", loop, pages),
                   .ministry = {{ministry_url, ministry_url}},
                   .engine = {.wait = seconds(5), .retry_max = seconds(3), .allow_private_webhooks = true},
                   .mailer = &mailbox});
  port.remember(node.url());
  if (!demo.is_empty && !folder.saved("is_filled").is_true()) {
    const Instant began_at = parse_rfc3339(folder.saved("began_at").text()).value();
    http::run_until_done(loop, fill_demo(node.gateway(), issuers, began_at));
  }
  folder.save("is_filled", true);
  node.serve_until_terminated([&] { print_demo_welcome(node.url(), ministry_url, issuers, folder); });
}

}  // namespace

void add_demo(CLI::App& program) {
  const auto options = std::make_shared<DemoOptions>();
  CLI::App& command =
      *program.add_subcommand("demo", "Run a gateway, a simulated MH and a ready account, to try sudte");
  command
      .add_option("--data", options->folder, "Keep the demo in this folder, across restarts. SUDTE_DATA is not read")
      ->type_name("DIR");
  command.add_option("--listen", options->listen, "Default: 127.0.0.1:8080, or a free port")->type_name("HOST:PORT");
  command.add_option("--simulator-listen", options->simulator_listen, "Default: 127.0.0.1:8081, or a free port")
      ->type_name("HOST:PORT");
  command.add_flag("--empty", options->is_empty, "Start with no documents");
  command.callback([options] { demonstrate(*options); });
}

}  // namespace sudte::cli
