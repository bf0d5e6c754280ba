#pragma once

#include <chrono>
#include <string>

#include "base/executor.hpp"
#include "base/random.hpp"
#include "delivery/mailer.hpp"
#include "fiscal/catalogs.hpp"
#include "hacienda/ministry.hpp"
#include "http/client.hpp"
#include "signing/vault.hpp"
#include "store/store.hpp"

namespace sudte::engine {

struct Settings {
  Duration wait = std::chrono::seconds(10);
  Duration mh_timeout = std::chrono::seconds(8);
  Duration retry_max = std::chrono::seconds(60);
  // How soon a node notices work that another has left. Its own work never waits for this.
  Duration poll_interval = std::chrono::milliseconds(500);
  size_t max_in_flight = 256;     // Calls to MH for one scope's new documents, and as many for its backlog.
  size_t max_calls = 3072;        // To MH, of all scopes.
  size_t max_deliveries = 1024;   // Of webhooks, at once.
  int64_t max_pending = 250'000;  // Documents of one scope.
  size_t report_threads = 1;      // Workers that PDFs and reports may hold at once. The rest are kept for signatures.
  bool allow_private_webhooks = false;
  std::string public_url;  // With no trailing slash.
};

// All that the engine takes from outside. A simulation passes a fake of each.
struct Services {
  Executor& executor;
  const Clock& clock;
  Random& random;
  store::Store& store;
  const signing::Vault& vault;
  const fiscal::Catalogs& catalogs;
  hacienda::Ministry& ministry;
  http::Client& webhook_client;
  delivery::Mailer* mailer = nullptr;  // Null if mail is off.
  Settings settings;
  std::string node;  // Names this run of this process.
};

}  // namespace sudte::engine
