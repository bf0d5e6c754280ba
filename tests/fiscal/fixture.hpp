#pragma once

#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fiscal/sale.hpp"
#include "support/identifiers.hpp"

namespace sudte::fiscal {

using Originals = std::vector<Original>;
using Pointers = std::vector<std::string>;

inline constexpr const char* kGenerationCode = "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10";

Json json(std::string_view text);
// A JSON merge patch, except that null is kept as a value.
Json merged(Json value, const Json& patch);
Json patched(Json value, std::string_view patch);
// With the value at that pointer replaced or added. The pointer has no escapes.
Json with(Json value, std::string_view pointer, Json part);
Json at(const Json& value, std::string_view pointer);
std::string repeated(std::string_view text, size_t count);

// 2026-12-25T10:15:30-06:00
Instant now();
Json account();
const Issuer& issuer();

// examples/documents, by type.
Json example(std::string_view type);
// A customer that suits every domestic type.
Json taxpayer();
// A factura of 11.30 and a crédito fiscal of 1,000.00 before IVA, patched.
Json invoice(std::string_view patch = "{}");
Json tax_credit(std::string_view patch = "{}");

Checked<Draft> read(const Json& sale, const Originals& originals = {});
// Fails the test if the sale is refused.
Json dte_of(const Json& sale, const Originals& originals = {});
Figures figures(const Json& dte);
// What is payable, with two decimals.
std::string payable(const Json& sale, const Originals& originals = {});
// The sale that passes this document through.
Json passed_through(Json dte);
// A document that was sealed as it was issued, under a generation code of its own.
Original original_of(std::string id, const Draft& draft);
Original sealed(std::string id, const Json& sale, const Originals& originals = {});

template <class T>
Pointers pointers_of(const Checked<T>& checked) {
  Pointers pointers;
  if (checked) return pointers;
  for (const Fault& fault : checked.error()) pointers.push_back(fault.pointer);
  return pointers;
}

Pointers faults_of(const Json& sale, const Originals& originals = {});
// "pointer: detail", a line for each fault.
std::string complaint(const Json& sale, const Originals& originals = {});

}  // namespace sudte::fiscal

namespace sudte {

inline void PrintTo(const Json& value, std::ostream* out) { *out << value.dump(); }
inline void PrintTo(const Decimal& value, std::ostream* out) { *out << value.text(); }

}  // namespace sudte
