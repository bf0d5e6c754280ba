#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "store/tables/document.hpp"
#include "support/identifiers.hpp"
#include "support/manual_clock.hpp"
#include "support/postgres_server.hpp"

namespace sudte::store {

using namespace std::chrono_literals;
using lifecycle::Status;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

inline constexpr ScopeId kOurs{1};
inline constexpr ScopeId kTheirs{2};
inline constexpr Instant kNow = std::chrono::sys_days(2026y / 12 / 25) + 16h;
inline constexpr std::string_view kBinary{"\0\xff'\\x00\n", 8};

// One server for the whole run, started on first use.
test::PostgresServer& postgres();

// An empty database: a folder, or a schema of its own in PostgreSQL.
class Scratch {
 public:
  explicit Scratch(Dialect dialect);
  const Location& location() const { return location_; }

 private:
  test::TemporaryFolder folder_;
  Location location_;
};

// Each test runs once in each dialect.
class StoreTest : public testing::TestWithParam<Dialect> {
 protected:
  // A signed factura of 11.30 whose other identifiers follow from its id.
  static Document sale(const std::string& id);
  Document add(const Document& document);
  // Stores the next version.
  Document change(const Document& before, const std::function<void(Document&)>& edit);

  Scratch scratch{GetParam()};
  std::unique_ptr<Connection> connection = connect(scratch.location()).value();
  Connection& db = *connection;
};

template <class Record>
std::vector<std::string> ids(const std::vector<Record>& records) {
  std::vector<std::string> found;
  found.reserve(records.size());
  for (const Record& record : records) found.push_back(record.id.text());
  return found;
}

inline void PrintTo(Dialect dialect, std::ostream* out) {
  *out << (dialect == Dialect::kSqlite ? "SQLite" : "PostgreSQL");
}

}  // namespace sudte::store
