#pragma once

#include <iomanip>
#include <sstream>
#include <string>

#include "bench/rig.hpp"

// Each prints its own figures.
namespace sudte::bench {

// Sales at 64 connections and at one, replays, and long documents.
void measure_issuing(Rig& rig);
// 20,000 contingency documents, to a simulator that answers in 200 ms.
void measure_drain(Rig& rig);
// The same work with 100,000 stored documents and with a million, and the disk that one takes. On SQLite.
void measure_scale(Rig& rig);
// The month's files as the month grows, and PDFs. On SQLite.
void measure_handover(Rig& rig);

inline std::string figure(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

inline std::string milliseconds(Seconds time) {
  return figure(time.count() * 1000, time < Seconds(0.01) ? 3 : 1) + " ms";
}

}  // namespace sudte::bench
