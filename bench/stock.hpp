#pragma once

#include <string>

#include "bench/rig.hpp"

namespace sudte::bench {

// Fills a rig's SQLite store. Signing a million documents takes long and is not what is measured, so a few sealed
// originals are copied, each copy with identifiers of its own, and with its revision, signature, timeline, key and
// event. Each step leaves the gateway newly started.
class Stock {
 public:
  Stock(Rig& rig, int originals);

  void grow_to(int documents);
  // On disk, measured on the originals.
  uintmax_t bytes_each() const { return bytes_each_; }
  // Of a copy. Consecutive numbers are spread over the whole table.
  std::string external_id(int number) const;

 private:
  Rig& rig_;
  int originals_;
  int copies_ = 0;
  uintmax_t bytes_each_ = 0;
};

}  // namespace sudte::bench
