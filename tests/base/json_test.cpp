#include "base/json.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "base/random.hpp"

namespace sudte {
namespace {

std::optional<JsonFault> fault_of(std::string_view text) {
  const auto json = Json::parse(text);
  return json ? std::nullopt : std::optional(json.error().fault);
}

std::string random_text(Random& random) {
  static constexpr auto kPieces =
      std::to_array<std::string_view>({"a", " ", "ñ", "€", "😀", "\"", "\\", "/", "\n", "\x1F", {"\0", 1}});
  std::string text;
  for (uint64_t left = random.below(6); left > 0; --left) text += kPieces.at(random.below(kPieces.size()));
  return text;
}

Json random_json(Random& random, int depth) {
  const uint64_t kind = random.below(depth == 0 ? 4 : 8);
  if (kind == 0) return nullptr;
  if (kind == 1) return random.below(2) == 0;
  if (kind == 2) return Decimal::scaled(static_cast<int64_t>(random.next()), static_cast<int>(random.below(9)));
  if (kind == 3) return random_text(random);
  Json container = kind % 2 == 0 ? Json::object() : Json(Json::Array{});
  for (uint64_t left = random.below(5); left > 0; --left) {
    Json inner = random_json(random, depth - 1);
    container.is_object() ? container.set(random_text(random), inner) : container.push_back(inner);
  }
  return container;
}

TEST(Json, KeepsDigitsAndOrder) {
  constexpr std::string_view kText = R"({"z":99999999999.12345678,"a":[1.50,-0,1E+2,123456789012345678901234567890]})";
  EXPECT_EQ(Json::parse(kText)->dump(), kText);
}

TEST(Json, WritesOneFormWhateverTheSpacingAndEscapes) {
  const auto json = Json::parse("\xEF\xBB\xBF{\r\n\t\"caf\\u00e9\" : \"\\ud83d\\ude00\\/\\u000a\"\r\n}\r\n");
  EXPECT_EQ(json->dump(), R"({"café":"😀/\n"})");
}

TEST(Json, NamesTheKindOfFault) {
  for (const char* text : {"", "{", "[1,]", "01", "1.", "NaN", "{'a':1}", "{} {}", "/**/1", "\"\n\"", R"("\ud800")"}) {
    EXPECT_EQ(fault_of(text), JsonFault::kSyntax) << text;
  }
  for (const char* text : {"\"caf\xE9\"", "\"\xC0\xAF\"", "\"\xED\xA0\x80\"", "\xFF\xFE{"}) {
    EXPECT_EQ(fault_of(text), JsonFault::kEncoding) << text;
  }
}

TEST(Json, RefusesARepeatedMemberHoweverSpelled) {
  const JsonError error = Json::parse(R"([{"a": 1, "b": 2, "\u0061": 1}])").error();
  EXPECT_EQ(error.fault, JsonFault::kRepeatedMember);
  EXPECT_EQ(error.member, "a");
  EXPECT_EQ(fault_of(R"({"a": {"a": 1}, "A": {"a": 1}})"), std::nullopt);
}

TEST(Json, BoundsDepthAndSize) {
  const auto nested = [](size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(fault_of(nested(32)), std::nullopt);
  EXPECT_EQ(fault_of(nested(33)), JsonFault::kTooDeep);
  EXPECT_EQ(fault_of(nested(100'000)), JsonFault::kTooDeep);
  EXPECT_EQ(fault_of(Json(Json::Array(Json::kMaxValues - 1)).dump()), std::nullopt);
  EXPECT_EQ(fault_of(Json(Json::Array(Json::kMaxValues)).dump()), JsonFault::kTooManyValues);
}

TEST(Json, PlacesAFaultInCharacters) {
  const JsonError error = Json::parse("{\n  \"año\": x}").error();
  EXPECT_EQ(error.line, 2U);
  EXPECT_EQ(error.column, 10U);
}

TEST(Json, ReadsWhatIsMissingAsEmpty) {
  const Json json = Json::object({{"price", "5.65"}, {"count", 2}});
  EXPECT_TRUE(json["absent"]["deeper"].is_null());
  EXPECT_TRUE(json["price"].elements().empty());
  EXPECT_EQ(json["price"].decimal(), Decimal::scaled(565, 2));
  EXPECT_EQ(json["count"].integer(), 2);
}

TEST(Json, EditsMembersInPlace) {
  Json json = Json::object({{"a", 1}, {"b", 2}, {"c", 3}});
  json.set("a", true);
  json.erase("b");
  json.set("d", Json::or_null(""));
  EXPECT_EQ(json.dump(), R"({"a":true,"c":3,"d":null})");
}

TEST(Json, ReadsBackWhatItWrites) {
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    SeededRandom random(seed);
    const Json json = random_json(random, 4);
    ASSERT_TRUE(Json::parse(json.dump()) == json) << "seed " << seed;
    ASSERT_TRUE(Json::parse(json.pretty()) == json) << "seed " << seed;
  }
}

TEST(Json, RefusesEveryTruncation) {
  SeededRandom random(1);
  const std::string text = Json(Json::Array{random_json(random, 4), random_json(random, 4), "ñ", 1}).dump();
  for (size_t size = 0; size < text.size(); ++size) ASSERT_NE(fault_of(text.substr(0, size)), std::nullopt) << size;
}

}  // namespace
}  // namespace sudte
