#pragma once

#include <string>

#include "bench/load.hpp"

namespace sudte::bench {

// Fills a rig's store. Signing a million documents takes long and is not what is measured, so a few sealed
// originals are copied, each copy with identifiers of its own, and with its revision, signature, timeline, key and
// event. Each step leaves the gateway newly started.
class Stock {
 public:
  using MakeSale = Order (*)(const std::string& id);

  Stock(Rig& rig, int originals, MakeSale make_sale = [](const std::string& id) { return sale(id); });

  void grow_to(int documents);
  // On disk, measured on the originals.
  int64_t bytes_each() const { return bytes_each_; }
  // What the last growth spent on the text index, for each document. Zero if the binary has none.
  Seconds indexing_each() const { return indexing_each_; }
  // Of a copy. Consecutive numbers are spread over the whole table.
  std::string external_id(int number) const;

 private:
  Rig& rig_;
  std::unique_ptr<store::Connection> db_;  // Has the originals, in temporary tables.
  int originals_;
  int copies_ = 0;
  int64_t bytes_each_ = 0;
  Seconds indexing_each_{};
};

}  // namespace sudte::bench
