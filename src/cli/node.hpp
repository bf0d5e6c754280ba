#pragma once

#include <memory>
#include <string>

#include "api/gateway.hpp"
#include "cli/ministry_options.hpp"
#include "cli/open_files.hpp"
#include "http/curl_client.hpp"
#include "http/event_loop.hpp"
#include "store/database.hpp"

namespace sudte::cli {

struct NodeOptions {
  store::Location location;
  std::string listen = "127.0.0.1:8080";
  std::string catalogs;
  MinistryOptions ministry;
  engine::Settings engine;  // Its mh_timeout is taken from `ministry`. With no public_url, it is that of `listen`.
  api::GatewaySettings gateway;
  delivery::SmtpSettings smtp;
  delivery::Mailer* mailer = nullptr;  // In place of `smtp`. It must outlive the node.
  http::ServerLimits limits;
};

// A gateway, wired to the real world. Destroy it after its loop has stopped.
class Node {
 public:
  // It is listening and has taken up its stored work, but answers only while the loop runs.
  Node(http::EventLoop& loop, const NodeOptions& options);
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  std::string url() const { return "http://" + server_->address(); }
  api::Gateway& gateway() { return *gateway_; }

  // Runs the loop until SIGTERM or SIGINT, and then until the requests under way have their answers.
  // `announce` is called once a signal would be heard.
  void serve_until_terminated(const std::function<void()>& announce);

 private:
  Task<> drain();

  http::EventLoop& loop_;
  size_t open_file_limit_;
  OpenFileCaps caps_;
  SystemClock clock_;
  SystemRandom random_;
  fiscal::Catalogs catalogs_;
  signing::Vault vault_;
  api::Metrics metrics_;
  // Apart, so that webhooks never take the place of a warm connection to MH, or trust its CA.
  http::CurlClient ministry_http_;
  http::CurlClient webhook_http_;
  std::unique_ptr<hacienda::Client> client_;
  std::unique_ptr<api::MeteredMinistry> ministry_;
  std::unique_ptr<store::Store> store_;
  std::unique_ptr<delivery::SmtpMailer> mailer_;
  std::unique_ptr<engine::Engine> engine_;
  std::unique_ptr<api::Gateway> gateway_;
  std::unique_ptr<http::Server> server_;
  TaskGroup draining_;
};

}  // namespace sudte::cli
