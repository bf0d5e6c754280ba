#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "store/sql/connection.hpp"
#include "support/child_process.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::bench {

using Seconds = std::chrono::duration<double>;

class Stopwatch {
 public:
  Seconds elapsed() const { return std::chrono::steady_clock::now() - began_; }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

// The real binary twice, as a simulator and as a gateway with one account. Apart from its rate limit, the gateway
// has its default settings, its log included.
class Rig {
 public:
  // With no URL, the store is SQLite.
  explicit Rig(std::filesystem::path binary, std::string postgres_url = {});

  std::string create_operator_key() const { return run({"operator-key", "create"})["api_key"].text(); }
  // It leaves the format as the binary made it.
  std::unique_ptr<store::Connection> open_database() const;

  // Gives the time from the start of the process until it listens.
  Seconds start_gateway();
  // Once it has drained.
  void stop_gateway();

  // By curl, which drops the answer and has no time limit. The load generator would hold a whole file in memory. A
  // POST has no body, and its path is its key.
  void request(const std::string& method, const std::string& path) const;

  // Holds account.json and its certificates.
  const std::filesystem::path& folder() const { return folder_.path(); }
  const std::string& url() const { return url_; }
  const std::string& simulator_url() const { return simulator_url_; }
  const std::string& api_key() const { return api_key_; }
  std::filesystem::path data() const { return folder_.path() / "data"; }

  // Both of the gateway's process.
  Seconds cpu_time() const;
  int64_t peak_megabytes() const;

 private:
  // A command on the store, and what it prints.
  Json run(std::vector<std::string> words) const;
  std::vector<std::string> with_storage(std::vector<std::string> words) const;

  std::filesystem::path binary_;
  std::string postgres_url_;
  test::TemporaryFolder folder_;
  test::ChildProcess simulator_;
  std::string simulator_url_;
  std::string api_key_;
  std::optional<test::ChildProcess> gateway_;
  std::string url_;
};

// The CPU time of one bare RS512 signature, with every core signing, as every core is busy under load.
Seconds time_signature();

}  // namespace sudte::bench
