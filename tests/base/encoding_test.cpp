#include "base/encoding.hpp"

#include <gtest/gtest.h>

#include "base/bytes.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace sudte {
namespace {

std::string in_utf16(std::string_view latin1, bool is_big_endian) {
  std::string bytes;
  for (const char character : latin1)
    bytes += is_big_endian ? std::string{'\0', character} : std::string{character, '\0'};
  return bytes;
}

TEST(Encoding, SpanishReadsTheSameInEachEncoding) {
  const std::string wanted = R"({"nombre": "Compañía de Café"})";
  const std::string latin1 =
      "{\"nombre\": \"Compa\xF1\xED"
      "a de Caf\xE9\"}";
  for (const std::string& bytes : {wanted, latin1, in_utf16(latin1, false), in_utf16(latin1, true)}) {
    EXPECT_EQ(decoded_text(bytes), wanted);
  }
  EXPECT_EQ(decoded_text("\xFF\xFE" + in_utf16(latin1, false)), "\xEF\xBB\xBF" + wanted);
  EXPECT_EQ(decoded_text("{\"nombre\": \"La tienda de \x93Jos\xE9\x94\"}"), "{\"nombre\": \"La tienda de “José”\"}");
}

TEST(Encoding, OneAccentAfterALongSignatureIsStillRead) {
  SeededRandom random(1);
  const std::string signature = base64url(random.bytes(9000));
  EXPECT_EQ(decoded_text(concat(R"({"firma": ")", signature,
                                "\", \"a\": \"Pe\xF1"
                                "a\"}")),
            concat(R"({"firma": ")", signature, R"(", "a": "Peña"})"));
}

TEST(Encoding, OnlyTrueMojibakeIsMended) {
  EXPECT_EQ(without_mojibake("CompaÃ±Ã\u00ADa Ã‘andÃº"), "Compañía Ñandú");
  for (const char* text : {"SÃO PAULO", "Compañía", "Ã± y 東京"}) EXPECT_EQ(without_mojibake(text), text);
}

}  // namespace
}  // namespace sudte
