#pragma once

#include <optional>
#include <string>
#include <string_view>

// Between other people's bytes and UTF-8, through ICU.
namespace sudte {

// In whichever encoding ICU finds, of those that Spanish is saved in. Nothing if it finds none.
std::optional<std::string> decoded_text(std::string_view bytes);
// `encoding` is one of ICU's names. A byte that means nothing in it becomes U+FFFD.
std::string decoded_as(const char* encoding, std::string_view bytes);
// "CompaÃ±Ã­a" gives "Compañía". Any text that is not UTF-8 misread as Windows-1252 comes back as it is.
std::string without_mojibake(std::string text);
// For a receipt printer. What the code page lacks is spelt in ASCII if it can be, and is otherwise "?". A control
// character becomes a space.
std::string spelled_in_cp850(std::string_view text);

}  // namespace sudte
