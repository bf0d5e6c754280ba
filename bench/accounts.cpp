#include "bench/accounts.hpp"

#include <iostream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "bench/scenarios.hpp"

namespace sudte::bench {
namespace {

std::string median_time(Load& load, const Order& order) {
  return milliseconds(load.run(9, 1, [&](int) { return order; }).percentile(50));
}

// The rig's own account drains a contingency, to an MH that answers in 200 ms, while others sell.
void sell_beside_backlog(const Setup& setup, Load& load, const std::vector<std::string>& api_keys) {
  const int sales = setup.sized(200);
  const std::string period = load.ask({"/v1/contingencies", "begin", R"({"cause": 3})", 201})["id"].text();
  load.run(setup.sized(20'000), 64, [](int number) { return sale("deferred-" + std::to_string(number), 3, 202); });
  load.steer_simulator("latency", R"({"seconds": 0.2})");
  std::cout << "  Others' sales, with MH at 200 ms: " << load.sell(sales, 4, api_keys).latency_text() << '\n';
  load.ask({concat("/v1/contingencies/", period, "/end"), "end"});
  std::cout << "  While one account drains:         " << load.sell(sales, 4, api_keys).latency_text() << ", with "
            << load.ask({"/v1/account"})["pending_documents"].text() << " still pending\n";
}

}  // namespace

// Each is the rig's own issuer under another NIT, which spares making RSA keys.
std::vector<std::string> create_accounts(const Rig& rig, Load& load, const std::string& operator_key, int count) {
  Json account = Json::parse(read_file(rig.folder() / "account.json").value()).value();
  Json issuer = account["issuer"];
  const Json credentials = account["environments"]["test"];
  const std::string own_nit = issuer["nit"].text();
  std::string certificate = read_file(rig.folder() / credentials["certificate"].text()).value();
  const size_t nit_at = certificate.find(own_nit);

  std::vector<std::string> api_keys;
  while (std::ssize(api_keys) < count) {
    const std::string nit = "0614020290" + zero_padded(api_keys.size(), 4);
    certificate.replace(nit_at, own_nit.size(), nit);
    Json environment = credentials;
    environment.set("certificate", certificate);
    environment.set("nit", nit);
    load.steer_simulator("issuers", environment.dump());

    for (const std::string_view name : {"certificate", "nit"}) environment.erase(name);
    environment.add("certificate_xml", certificate);
    issuer.set("nit", nit);
    account.set("issuer", issuer);
    account.set("environments", Json::object({{"test", environment}}));
    api_keys.push_back(load.ask({"/v1/accounts", nit, account.dump(), 201, operator_key})["api_keys"]["test"].text());
  }
  return api_keys;
}

void measure_operator(const Setup& setup, Dialect dialect) {
  const Database database(setup, dialect);
  Rig rig(setup.binary, database.url());
  Load load(rig);
  const int accounts = setup.sized(5000);
  const std::string operator_key = rig.create_operator_key();
  const std::vector<std::string> api_keys = create_accounts(rig, load, operator_key, accounts);
  rig.stop_gateway();
  std::cout << "  Start with " << accounts << " accounts: " << milliseconds(rig.start_gateway()) << '\n';

  for (const std::string_view round : {"first", "second"}) {
    const Measurement sales = load.sell(accounts, 64, api_keys);
    std::cout << "  Each one's " << round << " sale: " << figure(sales.per_second(), 0) << "/s, "
              << sales.latency_text() << '\n';
  }
  sell_beside_backlog(setup, load, api_keys);
  for (const std::string_view query : {"", "?order=health", "?health=trouble", "?q=0614020290"}) {
    const Order list{.path = concat("/v1/accounts", query), .api_key = operator_key};
    std::cout << "  GET " << list.path << ": " << median_time(load, list) << '\n';
  }
  std::cout << "  Peak memory: " << rig.peak_megabytes() << " MB\n" << std::flush;
}

}  // namespace sudte::bench
