#include "bench/rig.hpp"

#include <ctime>
#include <fstream>
#include <thread>

#include "base/json.hpp"
#include "signing/certificate.hpp"
#include "store/backends/postgres.hpp"
#include "store/backends/sqlite.hpp"
#include "store/database.hpp"

namespace sudte::bench {
namespace {

Seconds read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// A benchmark that aborts runs no destructor, and would leave its servers running.
std::vector<std::string> dying_with_us(std::vector<std::string> words) {
  words.insert(words.begin(), {"setpriv", "--pdeathsig", "KILL"});
  return words;
}

}  // namespace

Rig::Rig(std::filesystem::path binary, std::string postgres_url)
    : binary_(std::move(binary)),
      postgres_url_(std::move(postgres_url)),
      simulator_(dying_with_us({binary_, "simulator", "--listen", "127.0.0.1:0", "--account-dir", folder_.path()})) {
  const std::string greeting = simulator_.read_line();
  simulator_url_ = greeting.substr(greeting.find("http://"));
  api_key_ = run({"account", "create", "--file", folder_.path() / "account.json"})["api_keys"]["test"].text();
  start_gateway();
}

Json Rig::run(std::vector<std::string> words) const {
  words.insert(words.begin(), binary_);
  test::ChildProcess command(with_storage(std::move(words)));
  std::string printed;
  for (std::string line = command.read_line(); !line.empty(); line = command.read_line()) printed += line;
  return Json::parse(printed).value();
}

std::unique_ptr<store::Connection> Rig::open_database() const {
  return postgres_url_.empty() ? store::open_sqlite(store::Location{data()}.sqlite_file())
                               : store::open_postgres(postgres_url_);
}

Seconds Rig::start_gateway() {
  const std::filesystem::path log = folder_.path() / "log";
  std::filesystem::remove(log);
  const Stopwatch stopwatch;
  gateway_.emplace(dying_with_us(with_storage({"sh", "-c", R"(exec "$@" 2>"$0")", log, binary_, "serve", "--listen",
                                               "127.0.0.1:0", "--mh-test-url", simulator_url_, "--mh-production-url",
                                               simulator_url_, "--rate-limit", "1000000"})));
  for (url_.clear(); url_.empty(); std::this_thread::sleep_for(std::chrono::microseconds(200))) {
    invariant(stopwatch.elapsed() < Seconds(30), "the gateway did not start");
    std::ifstream lines(log);
    for (std::string line; url_.empty() && std::getline(lines, line);)
      url_ = Json::parse(line).value_or(Json())["url"].text();
  }
  return stopwatch.elapsed();
}

void Rig::stop_gateway() {
  kill(gateway_->id(), SIGTERM);
  invariant(gateway_->wait(), "the gateway did not stop well");
}

void Rig::request(const std::string& method, const std::string& path) const {
  test::ChildProcess curl({"curl", "-fsS", "-o", "/dev/null", "--noproxy", "*", "--oauth2-bearer", api_key_, "-X",
                           method, "-H", "Idempotency-Key: " + path, url_ + path});
  invariant(curl.wait(), "a request failed");
}

Seconds Rig::cpu_time() const {
  clockid_t clock{};
  clock_getcpuclockid(gateway_->id(), &clock);
  return read_clock(clock);
}

int64_t Rig::peak_megabytes() const {
  std::ifstream status(concat("/proc/", std::to_string(gateway_->id()), "/status"));
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  int64_t kibibytes = 0;
  status >> kibibytes;
  return kibibytes / 1024;
}

std::vector<std::string> Rig::with_storage(std::vector<std::string> words) const {
  words.insert(words.end(), {"--data", data()});
  if (!postgres_url_.empty()) words.insert(words.end(), {"--database", postgres_url_});
  return words;
}

Seconds time_signature() {
  constexpr int kSignaturesPerCore = 3000;
  static const auto certificate = signing::Certificate::open(signing::make_certificate("0", "bench"), "bench").value();
  const unsigned cores = std::thread::hardware_concurrency();
  const Seconds before = read_clock(CLOCK_PROCESS_CPUTIME_ID);
  {
    std::vector<std::jthread> threads(cores);
    for (std::jthread& thread : threads) {
      thread = std::jthread([] {
        for (int count = 0; count < kSignaturesPerCore; ++count)
          invariant(certificate->sign("{}").has_value(), "no signature");
      });
    }
  }
  return (read_clock(CLOCK_PROCESS_CPUTIME_ID) - before) / (kSignaturesPerCore * cores);
}

}  // namespace sudte::bench
