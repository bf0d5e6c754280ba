#include "base/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte {
namespace {

constexpr const char* kWindowsWestern = "windows-1252";

struct Candidate {
  std::string_view detected;
  const char* converter = nullptr;
  int32_t least_confidence = 1;
};

// A few accents cannot tell Spanish from Czech, so only these compete. ICU gives UTF-16 a 10 for any bytes at all.
constexpr auto kCandidates = std::to_array<Candidate>({{"UTF-8", "UTF-8"},
                                                       {"UTF-16LE", "UTF-16LE", 11},
                                                       {"UTF-16BE", "UTF-16BE", 11},
                                                       {"UTF-32LE", "UTF-32LE"},
                                                       {"UTF-32BE", "UTF-32BE"},
                                                       {"ISO-8859-1", kWindowsWestern},
                                                       {kWindowsWestern, kWindowsWestern}});

icu::LocalUCharsetDetectorPointer open_detector() {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  const icu::LocalUEnumerationPointer names(ucsdet_getAllDetectableCharsets(detector.getAlias(), &status));
  while (const char* name = uenum_next(names.getAlias(), nullptr, &status)) {
    const bool competes = std::ranges::count(kCandidates, name, &Candidate::detected) > 0;
    ucsdet_setDetectableCharset(detector.getAlias(), name, static_cast<UBool>(competes), &status);
  }
  invariant(U_SUCCESS(status) != 0, "ICU has no detector of encodings");
  return detector;
}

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
  thread_local const icu::LocalUCharsetDetectorPointer detector = open_detector();
  UErrorCode status = U_ZERO_ERROR;
  int32_t count = 0;
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, U_SUCCESS(status) != 0 ? static_cast<size_t>(count) : 0)) {
    const auto* candidate = std::ranges::find(kCandidates, ucsdet_getName(match, &status), &Candidate::detected);
    if (candidate != kCandidates.end() && ucsdet_getConfidence(match, &status) >= candidate->least_confidence) {
      return decoded_as(candidate->converter, bytes);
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

}  // namespace sudte
