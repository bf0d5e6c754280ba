#pragma once

#include <iomanip>
#include <sstream>
#include <string>

#include "bench/setup.hpp"

// Each prints its own figures.
namespace sudte::bench {

// The package of a large month, and closing it, while sales go on.
void measure_package(const Setup& setup, Dialect dialect);
// Sales at 64 connections and at one, replays, and long documents.
void measure_issuing(const Setup& setup, Dialect dialect);
// The rate of two binaries, at 16 and 32 connections.
void measure_against(const Setup& setup, Dialect dialect);
// 1,000 busy accounts against one.
void measure_accounts(const Setup& setup, Dialect dialect);
// 5,000 accounts: starting, selling, listing, and selling beside one account's backlog.
void measure_operator(const Setup& setup, Dialect dialect);
// Commits that take 5 ms against ordinary ones, at 256 connections. On PostgreSQL.
void measure_slow_commits(const Setup& setup, Dialect dialect);
// How often a sale waits for PostgreSQL.
void measure_round_trips(const Setup& setup, Dialect dialect);
// Text searches among 100,000 documents.
void measure_search(const Setup& setup, Dialect dialect);
// 20,000 contingency documents, to a simulator that answers in 200 ms.
void measure_drain(const Setup& setup, Dialect dialect);
// The same work with 100,000 stored documents and with a million, and the disk that one takes.
void measure_scale(const Setup& setup, Dialect dialect);
// The month's files as the month grows, and PDFs.
void measure_handover(const Setup& setup, Dialect dialect);
// Zips of 2,500 and of 10,000 suppliers' files, while sales go on.
void measure_import(const Setup& setup, Dialect dialect);

inline std::string figure(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

inline std::string milliseconds(Seconds time) {
  return figure(time.count() * 1000, time < Seconds(0.01) ? 3 : 1) + " ms";
}

}  // namespace sudte::bench
