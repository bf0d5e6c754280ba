#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/decimal.hpp"
#include "base/identifier.hpp"
#include "base/result.hpp"

namespace sudte {

enum class JsonFault { kSyntax, kEncoding, kRepeatedMember, kTooDeep, kTooManyValues };

struct JsonError {
  JsonFault fault = JsonFault::kSyntax;
  size_t line = 1;
  size_t column = 1;
  std::string member;  // The name that kRepeatedMember met twice.
};

// A JSON value that keeps each number's digits and each object's order.
//
// Reading never fails: a member that is missing, or a value of another kind, reads as null, "" or empty.
class Json {
 public:
  static constexpr size_t kMaxDepth = 32;
  // Several times what the largest document holds. It bounds the memory that one text can claim.
  static constexpr size_t kMaxValues = 250'000;

  struct Number {
    std::string text;
    bool operator==(const Number&) const = default;
  };
  struct Entry;
  using Entries = std::initializer_list<Entry>;
  using Member = std::pair<std::string, Json>;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  Json();
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  Json(std::nullptr_t);
  Json(Number number);
  Json(Decimal number);
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);
  Json(Array elements);
  Json(Object members);
  Json(const std::vector<std::string>& texts);
  template <std::same_as<bool> Bool>
  Json(Bool truth) : value_(truth) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Json(Integer number) : Json(Number{std::to_string(number)}) {}
  template <class Kind>
  Json(const Identifier<Kind>& identifier) : Json(identifier.text()) {}
  template <class T>
  Json(std::optional<T> value) : Json(value ? Json(std::move(*value)) : Json()) {}

  // Json::object({{"type", "01"}, {"total", total}})
  static Json object(Entries entries = {});
  // Null in place of an empty text.
  static Json or_null(std::string_view text);

  // Strict RFC 8259 after an optional UTF-8 byte order mark.
  [[nodiscard]] static Result<Json, JsonError> parse(std::string_view text);
  // The value that the text begins with, which is taken off it. After an error the text is as it was.
  [[nodiscard]] static Result<Json, JsonError> parse_first(std::string_view& text);
  std::string dump() const;
  // Indented, for people.
  std::string pretty() const;

  bool is_null() const { return std::holds_alternative<std::monostate>(value_); }
  bool is_bool() const { return std::holds_alternative<bool>(value_); }
  bool is_number() const { return std::holds_alternative<Number>(value_); }
  bool is_string() const { return std::holds_alternative<std::string>(value_); }
  bool is_array() const { return std::holds_alternative<Array>(value_); }
  bool is_object() const { return std::holds_alternative<Object>(value_); }

  bool is_true() const;
  // A string's content, or a number as it was written.
  const std::string& text() const;
  // Of a number or a string that spells one; otherwise zero.
  Decimal decimal() const;
  int64_t integer() const;
  const Array& elements() const;
  const Object& members() const;
  const Json* find(std::string_view name) const;
  const Json& operator[](std::string_view name) const;

  // Null becomes an object or an array as needed. add() does not look for the name; set() replaces it.
  void add(std::string_view name, Json value);
  void add(Entries entries);
  void set(std::string_view name, Json value);
  void erase(std::string_view name);
  void push_back(Json element);

  // Sensitive to member order and number spelling.
  bool operator==(const Json& other) const;

 private:
  template <class Container>
  Container& become();

  std::variant<std::monostate, bool, Number, std::string, Array, Object> value_;
};

struct Json::Entry {
  std::string_view name;
  mutable Json value;  // Mutable, so that it can be moved out of an initializer list.
};

}  // namespace sudte
