#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/identifier.hpp"
#include "base/time.hpp"
#include "store/sql/errors.hpp"

// What goes into a statement, and what comes out of it.
namespace sudte::store {

// The value that a stored name stands for.
template <class Names>
auto named(const Names& names, std::string_view name) {
  const auto value = names.parse(name);
  if (!value) throw Unavailable("a stored record has the unknown value " + std::string(name));
  return *value;
}

// One environment of one account. Keys, documents and numbers belong to exactly one.
enum class ScopeId : int64_t {};
// For work that touches no scope's records, such as claiming jobs.
inline constexpr ScopeId kNoScope{0};
// Locks that are no account's, for changes to the schema and to the list of accounts.
inline constexpr ScopeId kSchemaScope{-1};
inline constexpr ScopeId kAccountsScope{-2};

struct Blob {
  std::string_view bytes;
};

// A statement's parameter. It borrows its text.
struct Param {
  Param(std::nullopt_t /*null*/) {}
  template <std::integral Integer>
  Param(Integer number) : value(static_cast<int64_t>(number)) {}
  Param(ScopeId scope) : value(static_cast<int64_t>(scope)) {}
  Param(Instant instant) : value(instant.time_since_epoch().count()) {}
  Param(std::string_view text) : value(text) {}
  Param(const std::string& text) : value(std::string_view(text)) {}
  Param(const char* text) : value(std::string_view(text)) {}
  template <class Kind>
  Param(const Identifier<Kind>& identifier) : Param(identifier.text()) {}
  Param(Blob blob) : value(blob) {}
  template <class T>
  Param(const std::optional<T>& maybe) : Param(maybe ? Param(*maybe) : Param(std::nullopt)) {}

  std::variant<std::monostate, int64_t, std::string_view, Blob> value;
};

inline Param or_null(std::string_view text) { return text.empty() ? Param(std::nullopt) : Param(text); }

// A braced list or a vector of parameters, for the length of one call.
struct Params : std::span<const Param> {
  Params() = default;
  Params(std::initializer_list<Param> list) : span(list.begin(), list.size()) {}
  Params(const std::vector<Param>& list) : span(list) {}
};

// Each read takes the next column. NULL reads as zero or empty.
class Row {
 public:
  virtual ~Row() = default;

  int64_t integer() { return integer_at(next_++); }
  int small_integer() { return static_cast<int>(integer()); }
  bool flag() { return integer() != 0; }
  ScopeId scope() { return ScopeId{integer()}; }
  Instant instant() { return Instant(Duration(integer())); }
  std::string text() { return text_at(next_++); }
  template <class Id>
  Id as() {
    return Id(text());
  }
  std::string blob() { return blob_at(next_++); }
  // Takes the column only if it is NULL.
  bool skip_null() {
    const bool null = null_at(next_);
    if (null) ++next_;
    return null;
  }
  std::optional<Instant> optional_instant() { return skip_null() ? std::nullopt : std::optional(instant()); }

 private:
  virtual bool null_at(int column) const = 0;
  virtual int64_t integer_at(int column) const = 0;
  virtual std::string text_at(int column) const = 0;
  virtual std::string blob_at(int column) const = 0;

  int next_ = 0;
};

}  // namespace sudte::store
