#include "api/fingerprint.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>

#include "base/bytes.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace sudte::api {
namespace {

std::string digest_of(std::string_view body, std::string_view path = "/v1/documents") {
  return hex(fingerprint(path, Json::parse(body).value()));
}

// Writes one random JSON value. The first seed chooses the value, and the second how it is spelt; spelling 0 is the
// same text for equal values. Its alphabet is small, and holds the marks of the canonical form, to invite collisions.
class Speller {
 public:
  Speller(uint64_t value_seed, uint64_t spelling_seed)
      : value_(value_seed), spelling_(spelling_seed), is_plain_(spelling_seed == 0) {}

  std::string value(int depth) { return concat(space(), bare_value(depth), space()); }

 private:
  using Spellings = std::array<std::string_view, 3>;
  static constexpr auto kCharacters = std::to_array<Spellings>({{"s", "\\u0073", "s"},
                                                                {"1", "\\u0031", "1"},
                                                                {":", "\\u003a", "\\u003A"},
                                                                {"/", "\\/", "\\u002f"},
                                                                {"\\n", "\\u000a", "\\u000A"},
                                                                {"ñ", "\\u00f1", "\\u00F1"},
                                                                {"😀", "\\ud83d\\ude00", "\\uD83D\\uDE00"}});
  static constexpr auto kScalars = std::to_array<Spellings>({{"null", "null", "null"},
                                                             {"true", "true", "true"},
                                                             {"false", "false", "false"},
                                                             {"0", "-0.0", "0e7"},
                                                             {"1", "1.000", "10E-1"},
                                                             {"-1", "-1.0", "-0.1e+1"},
                                                             {"1.5", "1.50", "15e-1"},
                                                             {"15", "1.5e1", "15.0"},
                                                             {"150", "15e1", "1.50E+02"},
                                                             {"0.015", "1.5e-2", "0.0150"}});

  uint64_t variant(uint64_t count) { return is_plain_ ? 0 : spelling_.below(count); }
  std::string_view space() { return Spellings{"", " ", "\r\n\t"}.at(variant(3)); }

  // Each of its characters as an index, so that names compare whatever their spelling.
  std::vector<uint64_t> characters() {
    std::vector<uint64_t> indexes(value_.below(3));
    for (uint64_t& index : indexes) index = value_.below(kCharacters.size());
    return indexes;
  }

  std::string string_of(const std::vector<uint64_t>& indexes) {
    std::string text;
    for (const uint64_t index : indexes) text += kCharacters.at(index).at(variant(3));
    return concat("\"", text, "\"");
  }

  std::string bare_value(int depth) {
    const uint64_t kind = value_.below(depth == 0 ? 2 : 5);
    if (kind == 0) return std::string(kScalars.at(value_.below(kScalars.size())).at(variant(3)));
    if (kind == 1) return string_of(characters());
    if (kind > 2) return object(depth);
    std::vector<std::string> elements(value_.below(4));
    for (std::string& element : elements) element = value(depth - 1);
    return concat("[", joined(elements, ","), "]");
  }

  std::string object(int depth) {
    std::map<std::vector<uint64_t>, std::string> by_name;
    for (uint64_t left = value_.below(4); left > 0; --left) {
      const auto name = characters();
      by_name[name] = value(depth - 1);
    }
    std::vector<std::string> members;
    for (const auto& [name, text] : by_name) {
      members.push_back(concat(space(), string_of(name), space(), ":", text));
      std::swap(members.back(), members.at(members.size() - 1 - variant(members.size())));
    }
    return concat("{", joined(members, ","), "}");
  }

  SeededRandom value_;
  SeededRandom spelling_;
  bool is_plain_;
};

TEST(Fingerprint, IgnoresOrderSpacingEscapesAndNumberSpelling) {
  for (uint64_t seed = 1; seed <= 2000; ++seed) {
    const std::string plain = Speller(seed, 0).value(3);
    const std::string respelt = Speller(seed, seed).value(3);
    ASSERT_EQ(digest_of(plain), digest_of(respelt)) << plain << '\n' << respelt;
  }
}

TEST(Fingerprint, TellsEveryTwoValuesApart) {
  std::map<std::string, std::string> values;
  for (uint64_t seed = 1; seed <= 10'000; ++seed) {
    const std::string plain = Speller(seed, 0).value(2);
    ASSERT_EQ(values.try_emplace(digest_of(plain), plain).first->second, plain) << "seed " << seed;
  }
  EXPECT_GT(values.size(), 3000U);
}

TEST(Fingerprint, TellsNearMissesApart) {
  std::set<std::string> digests;
  for (const std::string_view body :
       split(R"({} [] "" null {"a":null} {"a":""} {"A":""} {"a":1} {"a":"1"} {"a":"1.0"} {"a":[1]} {"a":true} )"
             R"({"a":"true"} [1,2] [2,1] [12] [[1],2] [[1,2]] ["a","b"] ["ab"] {"a":"b"} ["as1:b"] "\u00e9" "e\u0301" )"
             R"(0.1 0.10000000000000001 9007199254740992 9007199254740993 1e400 1e401)",
             ' ')) {
    EXPECT_TRUE(digests.insert(digest_of(body)).second) << body;
  }
}

TEST(Fingerprint, IncludesThePath) {
  EXPECT_NE(digest_of("{}", "/v1/documents/doc_1/retry"), digest_of("{}", "/v1/documents/doc_2/retry"));
}

// Stored keys hold these digests. If one changes, every retry across that upgrade is answered as a conflict.
TEST(Fingerprint, NeverChanges) {
  EXPECT_EQ(digest_of("{}"), "26074787fe103b8329610d074285eaf6ce35d637eb509bb36bd39a3471929f10");
  EXPECT_EQ(digest_of(R"({"type": "01", "items": [{"description": "Café", "quantity": 20, "unit_price": 5.65}]})"),
            "8c6120bb89f497a55c505ae4c5838c0fba04e06a97897e967f0eacd1d1134a73");
  EXPECT_EQ(digest_of(R"([null, true, false, -0.5, ""])", "/"),
            "f7d141b12a13f435bff9875cf4422662b0ab3378a2d8b1f7f86d5ce97d4f1879");
}

}  // namespace
}  // namespace sudte::api
