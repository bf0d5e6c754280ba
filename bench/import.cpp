#include <algorithm>
#include <future>
#include <iostream>

#include "base/bytes.hpp"
#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "fiscal/payload.hpp"
#include "reports/zip.hpp"
#include "signing/jws.hpp"

namespace sudte::bench {
namespace {

constexpr size_t kSignatureBytes = 256;

// A crédito fiscal of three lines, to the rig's account: its own, with the parties changed round.
Json purchase_of(Load& load) {
  const Json own = load.ask({"/v1/account"})["issuer"];
  const Json address = Json::object({{"department", "06"}, {"district", "14"}, {"street", "Avenida 5 #6"}});
  Json sale = Json::parse(bench::sale("model").body).value();
  sale.set("type", "03");
  sale.set("customer", Json::object({{"name", "Cliente"},
                                     {"document_number", "06140202901024"},
                                     {"nrc", "7654321"},
                                     {"activity_code", "47111"},
                                     {"address", address}}));
  Json dte = load.ask({"/v1/documents/preview", "model", sale.dump()})["dte"];
  Json supplier = dte["emisor"];
  Json buyer = dte["receptor"];
  supplier.set("nit", buyer["nit"]);
  supplier.set("nrc", buyer["nrc"]);
  buyer.set("nit", own["nit"]);
  dte.set("emisor", std::move(supplier));
  dte.set("receptor", std::move(buyer));
  return dte;
}

// Each file has a code, a signature and a seal of its own.
std::string zip_of_purchases(Json dte, int files) {
  SeededRandom random(1);
  reports::ZipStream stream;
  std::string zip;
  for (int number = 1; number <= files; ++number) {
    const GenerationCode code = new_generation_code(random);
    Json identification = dte["identificacion"];
    identification.set("codigoGeneracion", code);
    identification.set("numeroControl", "DTE-03-M001P001-" + zero_padded(static_cast<uint64_t>(number), 15));
    dte.set("identificacion", std::move(identification));
    const std::string payload = dte.dump();
    const std::string file =
        fiscal::customer_file(payload, signing::compact_jws(payload, random.bytes(kSignatureBytes)),
                              "2026" + upper_case(hex(random.bytes(18))));
    zip += stream.add(code.text() + ".json", file, Instant()).value();
  }
  while (const auto piece = stream.finish_piece().value()) zip += *piece;
  return zip;
}

std::string latency_text(Measurement sales) {
  std::ranges::sort(sales.latencies);
  return concat(sales.latency_text(), ", longest ", milliseconds(sales.latencies.back()));
}

void import_while_selling(const Setup& setup, Dialect dialect, int files) {
  const Database database(setup, dialect);
  const Rig rig(setup.binary, database.url());
  Load load(rig);
  const Order import{"/v1/imports", "import", zip_of_purchases(purchase_of(load), files)};
  const Measurement before = load.sell(setup.sized(500), 1);

  auto importing = std::async(std::launch::async, [&] {
    Load importer(rig);
    const Stopwatch stopwatch;
    const Json rows = importer.ask(import)["data"];
    const auto is_received = [](const Json& row) { return row["result"].text() == "received"; };
    invariant(std::ranges::count_if(rows.elements(), is_received) == files, "a file was not received");
    return stopwatch.elapsed();
  });
  Measurement during;
  while (during.latencies.empty() || importing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    std::ranges::copy(load.sell(10, 1).latencies, std::back_inserter(during.latencies));
  }
  const Seconds took = importing.get();
  std::cout << "  " << files << " files, a zip of " << figure(static_cast<double>(import.body.size()) / 1e6, 1)
            << " MB, in " << figure(took.count(), 1) << " s: " << milliseconds(took / files)
            << " each. Peak memory: " << rig.peak_megabytes() << " MB\n    " << during.latencies.size()
            << " sales meanwhile: " << latency_text(during) << ". Before: " << latency_text(before) << '\n';
}

}  // namespace

void measure_import(const Setup& setup, Dialect dialect) {
  for (const int files : {2'500, 10'000}) import_while_selling(setup, dialect, setup.sized(files));
}

}  // namespace sudte::bench
