#include <sys/socket.h>
#include <sys/un.h>

#include <atomic>
#include <iostream>
#include <list>
#include <thread>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"

namespace sudte::bench {
namespace {

// Stands between a gateway and PostgreSQL's Unix socket, and counts how often the server answers. The gateway does
// not wait for the answers in the middle of a long pipeline, so with many connections the count is an upper bound.
class CountingRelay {
 public:
  // The URL ends with the folder of the server's socket.
  explicit CountingRelay(const std::string& url)
      : url_start_(url.substr(0, url.rfind('=') + 1)),
        server_folder_(url.substr(url_start_.size())),
        listener_(open_socket(folder_.path(), bind)) {
    listen(listener_, SOMAXCONN);
    acceptor_ = std::jthread([this] { accept_all(); });
  }
  CountingRelay(const CountingRelay&) = delete;
  CountingRelay& operator=(const CountingRelay&) = delete;
  // Its clients must have gone.
  ~CountingRelay() {
    shutdown(listener_, SHUT_RDWR);
    acceptor_.join();
    close(listener_);
  }

  std::string url() const { return url_start_ + folder_.path().string(); }
  int64_t round_trips() const { return round_trips_; }

 private:
  static int open_socket(const std::filesystem::path& folder, int (*attach)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    (folder / ".s.PGSQL.5432").string().copy(address.sun_path, sizeof address.sun_path - 1);
    const int opened = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    invariant(attach(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0, "no relay");
    return opened;
  }

  static void pass_on(int from, int to, const std::function<void()>& before_each) {
    std::array<char, 65536> bytes{};
    for (ssize_t size = 0; (size = read(from, bytes.data(), bytes.size())) > 0;) {
      before_each();
      if (send(to, bytes.data(), static_cast<size_t>(size), MSG_NOSIGNAL) != size) break;
    }
    shutdown(to, SHUT_RDWR);
  }

  void accept_all() {
    std::list<std::jthread> sessions;
    for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      sessions.emplace_back([this, client] { relay(client); });
    }
  }

  void relay(int client) {
    const int server = open_socket(server_folder_, connect);
    std::atomic<bool> was_asked = false;
    std::thread asking([&] { pass_on(client, server, [&] { was_asked = true; }); });
    pass_on(server, client, [&] { round_trips_ += was_asked.exchange(false) ? 1 : 0; });
    asking.join();
    close(client);
    close(server);
  }

  test::TemporaryFolder folder_;
  std::string url_start_;
  std::filesystem::path server_folder_;
  int listener_;
  std::atomic<int64_t> round_trips_ = 0;
  std::jthread acceptor_;
};

void count_with(const Setup& setup, Dialect dialect, const std::filesystem::path& binary) {
  const Database database(setup, dialect);
  const CountingRelay relay(database.url());
  const Rig rig(binary, relay.url());
  Load load(rig);
  load.sell(setup.sized(500), 32);
  std::cout << "  " << binary.string() << '\n';
  for (const int connections : {1, 32}) {
    const int sales = setup.sized(1000);
    const int64_t before = relay.round_trips();
    load.sell(sales, connections);
    std::cout << "    " << figure(static_cast<double>(relay.round_trips() - before) / sales, 1) << " a sale, at "
              << connections << (connections == 1 ? " connection\n" : " connections\n");
  }
}

}  // namespace

void measure_round_trips(const Setup& setup, Dialect dialect) {
  count_with(setup, dialect, setup.binary);
  if (setup.against) count_with(setup, dialect, *setup.against);
}

}  // namespace sudte::bench
