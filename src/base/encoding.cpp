#include "base/encoding.hpp"

#include <unicode/translit.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>
#include <memory>
#include <span>

#include "base/text.hpp"

namespace sudte {
namespace {

constexpr const char* kWindowsWestern = "windows-1252";

struct Candidate {
  std::string_view detected;
  const char* converter = nullptr;
  int32_t least_confidence = 1;
};

// Those that Spanish is saved in, the surest first: a few accents cannot tell it from Czech. ICU gives UTF-16 a
// confidence of 10 for any bytes at all.
constexpr auto kCandidates = std::to_array<Candidate>({{"UTF-32LE", "UTF-32LE"},
                                                       {"UTF-32BE", "UTF-32BE"},
                                                       {"UTF-16LE", "UTF-16LE", 11},
                                                       {"UTF-16BE", "UTF-16BE", 11},
                                                       {"UTF-8", "UTF-8"},
                                                       {kWindowsWestern, kWindowsWestern},
                                                       {"ISO-8859-1", kWindowsWestern}});

std::string converted(const char* to, const char* from, std::string_view bytes) {
  std::string result(bytes.size() + bytes.size() / 16, '\0');
  const auto convert = [&] {
    UErrorCode status = U_ZERO_ERROR;
    const int32_t size = ucnv_convert(to, from, result.data(), static_cast<int32_t>(result.size()), bytes.data(),
                                      static_cast<int32_t>(bytes.size()), &status);
    result.resize(static_cast<size_t>(size));
    return status != U_BUFFER_OVERFLOW_ERROR;
  };
  if (!convert()) convert();  // The first call has told the size.
  return result;
}

}  // namespace

std::optional<std::string> decoded_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const Candidate& candidate : kCandidates) {
    for (const UCharsetMatch* match : std::span(matches, static_cast<size_t>(count))) {
      if (ucsdet_getName(match, &status) != candidate.detected) continue;
      if (ucsdet_getConfidence(match, &status) >= candidate.least_confidence)
        return decoded_as(candidate.converter, bytes);
    }
  }
  return std::nullopt;
}

std::string decoded_as(const char* encoding, std::string_view bytes) { return converted("UTF-8", encoding, bytes); }

std::string without_mojibake(std::string text) {
  const auto has = [&](std::string_view sign) { return text.find(sign) != std::string::npos; };
  if (!has("Ã") && !has("Â") && !has("â€")) return text;
  std::string bytes = converted(kWindowsWestern, "UTF-8", text);
  if (is_utf8(bytes) && decoded_as(kWindowsWestern, bytes) == text) return bytes;
  return text;
}

// Code page 850 has all of Latin-1. A transliterator is for one thread at a time.
std::string spelled_in_cp850(std::string_view text) {
  thread_local const std::unique_ptr<icu::Transliterator> speller = [] {
    constexpr const char16_t* kRules =
        uR"(::NFC; [[:Cc:][:Z:]] > ' '; € > EUR; ::[^\u0020-\u00FF] Latin-ASCII; [^\u0020-\u00FF] > '?';)";
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    return std::unique_ptr<icu::Transliterator>(
        icu::Transliterator::createFromRules("cp850", kRules, UTRANS_FORWARD, where, status));
  }();
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  speller->transliterate(letters);
  std::string spelled;
  return converted("ibm-850", "UTF-8", letters.toUTF8String(spelled));
}

}  // namespace sudte
