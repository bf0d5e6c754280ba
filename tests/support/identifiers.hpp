#pragma once

#include <ostream>

#include "fiscal/codes.hpp"

// Short ways to write and to check an identifier, which only tests need.
namespace sudte {

inline AccountId operator""_account(const char* text, size_t size) { return AccountId({text, size}); }
inline ApiKeyId operator""_key(const char* text, size_t size) { return ApiKeyId({text, size}); }
inline ContingencyId operator""_period(const char* text, size_t size) { return ContingencyId({text, size}); }
inline ControlNumber operator""_number(const char* text, size_t size) { return ControlNumber({text, size}); }
inline DocumentId operator""_doc(const char* text, size_t size) { return DocumentId({text, size}); }
inline EventId operator""_event(const char* text, size_t size) { return EventId({text, size}); }
inline GenerationCode operator""_code(const char* text, size_t size) { return GenerationCode({text, size}); }
inline Nit operator""_nit(const char* text, size_t size) { return Nit({text, size}); }
inline TypeCode operator""_type(const char* text, size_t size) { return TypeCode({text, size}); }
inline WebhookId operator""_webhook(const char* text, size_t size) { return WebhookId({text, size}); }

template <class Kind>
bool operator==(const Identifier<Kind>& identifier, const char* text) {
  return identifier.text() == text;
}

template <class Kind>
void PrintTo(const Identifier<Kind>& identifier, std::ostream* out) {
  *out << identifier.text();
}

}  // namespace sudte
