#pragma once

#include "base/identifier.hpp"
#include "base/random.hpp"

// The codes by which MH names things. They are outside `fiscal`'s namespace, since every layer passes them along.
namespace sudte {

// CAT-002: two digits. Outside input becomes one through fiscal::find_current().
using TypeCode = Identifier<struct TypeCodeForm>;

// codigoGeneracion: a UUID, in upper case.
struct GenerationCodeForm {
  static std::optional<std::string> normal_form(std::string_view text);
};
using GenerationCode = Identifier<GenerationCodeForm>;
GenerationCode new_generation_code(Random& random);
// For looking a document up: any case, and with or without hyphens. What is signed takes only parse()'s form.
std::optional<GenerationCode> typed_generation_code(std::string_view text);
// A code or its beginning, with each hyphen in its place and in upper case. Empty if no code begins so.
std::string generation_code_prefix(std::string_view text);

// A taxpayer's number: 14 digits, or the 9 of a DUI. Outside input becomes one through fiscal::read_nit().
using Nit = Identifier<struct NitForm>;

// numeroControl. fiscal::control_number() makes one.
using ControlNumber = Identifier<struct ControlNumberForm>;

}  // namespace sudte
