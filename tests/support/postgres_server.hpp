#pragma once

#include <unistd.h>

#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "support/child_process.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::test {

// A PostgreSQL of the test's own, on a Unix socket in a temporary folder. It cannot outlive the test.
class PostgresServer {
 public:
  // `programs` is the folder of initdb and postgres.
  explicit PostgresServer(std::filesystem::path programs) : programs_(std::move(programs)) {
    std::filesystem::permissions(folder_.path(), std::filesystem::perms::all);
    invariant(run("initdb", {"-N", "-A", "trust", "-U", "sudte", "-E", "UTF8", "--no-locale", data()}), "initdb");
    start();
  }
  PostgresServer(const PostgresServer&) = delete;
  PostgresServer& operator=(const PostgresServer&) = delete;
  ~PostgresServer() { crash(); }

  std::string url() const { return "postgresql:///postgres?user=sudte&host=" + folder_.path().string(); }

  void start() {
    server_.emplace(
        command("postgres", {"-D", data(), "-h", "", "-k", folder_.path(), "-c", "log_min_messages=panic"}));
    for (int tries = 0; !run("pg_isready", {"-d", url()}); ++tries) {
      invariant(tries < 600, "PostgreSQL did not start");
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }

  // With no checkpoint, so that the next start recovers from the log.
  void crash() {
    if (server_ && run("pg_ctl", {"stop", "-m", "immediate", "-D", data()})) server_->wait();
    server_.reset();
  }

 private:
  std::string data() const { return folder_.path() / "data"; }

  std::vector<std::string> command(std::string_view program, const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{"env", "-C", folder_.path(), "setpriv", "--pdeathsig=QUIT"};
    // PostgreSQL refuses to run as root.
    if (geteuid() == 0) words.insert(words.end(), {"--reuid=nobody", "--regid=nogroup", "--clear-groups"});
    words.push_back(programs_ / program);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }

  bool run(std::string_view program, const std::vector<std::string>& arguments) const {
    return ChildProcess(command(program, arguments)).wait();
  }

  std::filesystem::path programs_;
  TemporaryFolder folder_;
  std::optional<ChildProcess> server_;
};

}  // namespace sudte::test
