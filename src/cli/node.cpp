#include "cli/node.hpp"

#include "base/log.hpp"
#include "cli/storage.hpp"
#include "http/url.hpp"

namespace sudte::cli {
namespace {

std::string checked_public_url(std::string url) {
  while (url.ends_with('/')) url.pop_back();
  const auto parts = http::parse_url(url);
  if (!url.empty() && (!parts || (parts->scheme != "https" && parts->scheme != "http"))) {
    throw std::runtime_error("--public-url must be a URL such as https://dte.example.com");
  }
  return url;
}

OpenFileCaps wanted_caps(const NodeOptions& options) {
  return {.connections = options.limits.connections,
          .calls = options.engine.max_calls,
          .deliveries = options.engine.max_deliveries,
          .warm_for_calls = 1024,
          .warm_for_deliveries = 512};
}

void log_if_lowered(const OpenFileCaps& caps, const OpenFileCaps& wanted, size_t limit) {
  if (caps == wanted) return;
  log::warning("caps lowered to fit the limit on open files",
               {{"limit", limit},
                {"wanted", wanted.files_needed()},
                {"connections", caps.connections},
                {"mh_calls", caps.calls},
                {"webhook_deliveries", caps.deliveries},
                {"warm_connections", caps.warm_for_calls + caps.warm_for_deliveries}});
}

}  // namespace

Node::Node(http::EventLoop& loop, const NodeOptions& options)
    : loop_(loop),
      open_file_limit_(raise_open_file_limit()),
      caps_(must(fit_to_open_files(wanted_caps(options), open_file_limit_))),
      catalogs_(load_catalogs(options.catalogs)),
      vault_(open_master_key(options.location, *open_database(options.location, IfMissing::kCreate))),
      ministry_http_(loop, {.ca_file = options.ministry.ca_file, .warm_connections = caps_.warm_for_calls}),
      webhook_http_(loop, {.warm_connections = caps_.warm_for_deliveries}) {
  hacienda::ClientSettings client = options.ministry.checked();
  client.longest_login_pause = options.engine.retry_max;
  engine::Settings settings = options.engine;
  settings.mh_timeout = client.timeout;
  settings.max_calls = caps_.calls;
  settings.max_deliveries = caps_.deliveries;
  // No one account may take all the calls that are left.
  if (caps_.calls < options.engine.max_calls)
    settings.max_in_flight = std::min(settings.max_in_flight, caps_.calls / 3);
  settings.report_threads = std::max(loop.worker_count(), 2U) - 1;
  settings.public_url = checked_public_url(settings.public_url);

  client_ = std::make_unique<hacienda::Client>(loop, clock_, ministry_http_, std::move(client));
  ministry_ = std::make_unique<api::MeteredMinistry>(*client_, clock_, metrics_);
  if (!options.smtp.url.empty()) mailer_ = must(delivery::SmtpMailer::create(loop, options.smtp));
  store_ = must(store::open_store(options.location, loop));
  engine_ = std::make_unique<engine::Engine>(engine::Services{
      loop, clock_, random_, *store_, vault_, catalogs_, *ministry_, webhook_http_,
      mailer_ ? mailer_.get() : options.mailer, std::move(settings), new_id("node", clock_.now(), random_)});
  gateway_ = std::make_unique<api::Gateway>(*engine_, metrics_, options.gateway);
  http::ServerLimits limits = options.limits;
  limits.connections = caps_.connections;
  limits.file_path = api::kImportsPath;
  server_ = must(http::Server::listen(loop, options.listen, *gateway_, limits));
  if (engine_->settings.public_url.empty()) engine_->settings.public_url = url();
  http::run_until_done(loop, engine_->start());
  log_if_lowered(caps_, wanted_caps(options), open_file_limit_);
}

// Their threads work on what the suspended coroutines own, so they end first.
Node::~Node() {
  store_.reset();
  mailer_.reset();
}

void Node::serve_until_terminated(const std::function<void()>& announce) {
  loop_.on_termination([this] {
    // A second signal does not wait. Nothing is lost by that, as nothing is by a crash.
    if (draining_.size() > 0) {
      loop_.stop();
    } else {
      draining_.spawn(drain());
    }
  });
  announce();
  loop_.run();
}

Task<> Node::drain() {
  log::info("draining");
  const engine::Settings& settings = engine_->settings;
  co_await server_->drain(settings.wait + settings.mh_timeout);
  co_await engine_->stop();
  loop_.stop();
}

}  // namespace sudte::cli
