#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/node.hpp"
#include "http/address.hpp"

namespace sudte::cli {
namespace {

constexpr Duration kReadinessTimeout = std::chrono::seconds(4);

void check_readiness(const std::string& listen) {
  const std::string url = concat("http://", http::local_address(listen), "/readyz");
  http::EventLoop loop(1);
  http::CurlClient client(loop);
  const auto answer = http::run_until_done(loop, client.get({.url = url, .timeout = kReadinessTimeout}));
  if (!answer) throw std::runtime_error(concat(url, " did not answer: ", answer.error().cause));
  if (answer->status != 200) throw std::runtime_error(concat(url, " answered ", std::to_string(answer->status)));
  print(Json::object({{"status", "ok"}}));
}

}  // namespace

void add_health(CLI::App& program) {
  const auto listen = std::make_shared<std::string>(NodeOptions().listen);
  CLI::App& command = *program.add_subcommand("health", "Ask a running gateway whether it can take sales");
  with_variable(command.add_option("--listen", *listen, "As given to `sudte serve`"))
      ->type_name("HOST:PORT")
      ->capture_default_str();
  command.callback([listen] { check_readiness(*listen); });
}

}  // namespace sudte::cli
