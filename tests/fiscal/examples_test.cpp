#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "base/files.hpp"
#include "fiscal/fixture.hpp"
#include "simulator/arithmetic.hpp"

namespace sudte::fiscal {
namespace {

// UPDATE_EXPECTED=1 writes the expected files anew. Read their diff before committing it.
TEST(Examples, EachGivesItsExpectedDocument) {
  const std::filesystem::path folder = SUDTE_SOURCE_DIR "/examples/documents";
  std::set<std::string> types;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".json") continue;
    SCOPED_TRACE(file.path());
    const Json sale = json(read_file(file.path()).value());
    const Json dte = dte_of(sale);
    EXPECT_EQ(to_json(read(sale)->warnings), Json());
    const std::filesystem::path expected = folder / "expected" / file.path().filename();
    if (secure_getenv("UPDATE_EXPECTED")) std::ofstream(expected) << dte.pretty() << '\n';
    EXPECT_EQ(dte.pretty(), json(read_file(expected).value_or("null")).pretty());
    EXPECT_EQ(simulator::arithmetic_fault(dte), std::nullopt);
    types.insert(figures(dte).type->code.text());
  }
  EXPECT_EQ(types.size(), current_types().size());
}

}  // namespace
}  // namespace sudte::fiscal
