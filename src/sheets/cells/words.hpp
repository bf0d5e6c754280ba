#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudte::sheets {

// Runs of letters and digits, in lower case and with no accents. A % is the word "porcentaje".
std::vector<std::string> words_in(std::string_view text);
// What a heading or a choice is compared by: "Forma de Pago" and "forma_pago" have the same.
std::string key_of(std::string_view text);
// Whether the key is that of one of the phrases, which commas separate.
bool is_among(std::string_view key, std::string_view phrases);

}  // namespace sudte::sheets
