#include <iostream>

#include "bench/load.hpp"
#include "bench/scenarios.hpp"
#include "bench/stock.hpp"

namespace sudte::bench {
namespace {

void search_with(const Setup& setup, Dialect dialect, const std::filesystem::path& binary) {
  constexpr int kSearches = 15;
  const Database database(setup, dialect);
  Rig rig(binary, database.url());
  Stock stock(rig, setup.sized(2000));
  stock.grow_to(setup.sized(100'000));
  std::cout << "  " << binary.string() << ", with " << setup.sized(100'000) << " documents\n";
  if (stock.indexing_each() > Seconds::zero()) {
    std::cout << "    " << std::left << std::setw(28) << "Indexing one" << milliseconds(stock.indexing_each()) << '\n';
  }

  Load load(rig);
  const auto part_of_code = [&](int number) {
    const Json found = load.ask({"/v1/documents?external_id=" + stock.external_id(number)});
    return found["data"].elements().at(0)["generation_code"].text().substr(0, 8);
  };
  const auto measure = [&](std::string_view what, const std::function<std::string(int)>& word) {
    std::vector<std::string> words;
    while (words.size() < kSearches) words.push_back(word(static_cast<int>(words.size())));
    const Measurement measured = load.run(
        kSearches, 1, [&](int number) { return Order{"/v1/documents?q=" + words[static_cast<size_t>(number)]}; });
    std::cout << "    " << std::left << std::setw(28) << what << "p50 " << milliseconds(measured.percentile(50))
              << '\n';
  };
  measure("A word that none has", [](int) { return "zacatecoluca"; });
  measure("Part of a generation code", part_of_code);
  measure("An external_id", [&](int number) { return stock.external_id(number); });
  measure("A word that all have", [](int) { return "original"; });
  measure("Two letters that none has", [](int) { return "zz"; });
}

}  // namespace

void measure_search(const Setup& setup, Dialect dialect) {
  search_with(setup, dialect, setup.binary);
  if (setup.against) search_with(setup, dialect, *setup.against);
}

}  // namespace sudte::bench
