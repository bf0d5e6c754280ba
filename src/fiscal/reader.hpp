#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "base/time.hpp"
#include "fiscal/fault.hpp"

// Reads JSON as people and tills write it. Reading never stops: a value that is wrong logs a fault and, like one that
// is absent, reads as empty. Null and blank texts are absent.
//
//   FaultLog log;
//   Reader body(json, log);
//   const std::string url = body.required("url").text(2000);
//   for (const Field& event : body.optional("events").elements(20)) …
//   body.finish();
//   return log.verdict(Webhook{url});
namespace sudte::fiscal {

// A value and where it is. The JSON and the log must outlive it.
class Field {
 public:
  Field(const Json& value, std::string pointer, FaultLog& log);

  bool present() const { return present_; }
  // False also for false, 0, [] and an object of such values: what a form sends for a part left untouched.
  bool says_something() const;
  const Json& json() const { return *value_; }
  std::string pointer() const;
  FaultLog& log() const { return *log_; }
  void fault(std::string detail) const;
  // For a part that is left out of the result: reading this copy logs its unknown members and no other fault.
  Field muted() const;
  // Logs a fault if it is absent.
  const Field& require() const;

  // A member or an element, whether or not it exists. Unlike Reader, these do not care about unknown members.
  Field operator[](std::string_view name) const;
  Field at(size_t index) const;

  // Trimmed and unchecked: empty unless it is a text or a number.
  std::string_view token() const;
  // Trimmed, with its length in characters. A number is taken as it was written. Line breaks and tabs are allowed.
  std::string text(size_t max_length) const { return text(1, max_length); }
  std::string text(size_t min_length, size_t max_length) const;
  // Not trimmed, for passwords and for ids that must come back as they were given.
  std::string verbatim(size_t max_length) const;
  // In upper case. Digits are given exactly the leading zeros that fill `width`.
  std::string code(size_t width = 1) const;
  std::optional<Decimal> decimal() const;
  std::optional<int64_t> integer(int64_t min, int64_t max) const;
  // Also takes "true", "false", 1 and 0.
  std::optional<bool> boolean() const;
  // 2026-12-25, 2026/12/25, or day first where that is the only reading: 25/12/2026.
  std::optional<Date> date() const;
  std::optional<Instant> instant() const;
  // An array that is required() must not be empty, nor may any element be absent.
  std::vector<Field> elements(size_t max_count) const;

  // One of the names, whatever its letter case, and with hyphens or spaces for underscores.
  template <class T>
  std::optional<T> choice(std::initializer_list<std::pair<std::string_view, T>> options) const {
    if (!present_) return std::nullopt;
    const std::string given = choice_name();
    std::string names;
    for (const auto& [name, meaning] : options) {
      if (name == given) return meaning;
      names.append(names.empty() ? "" : ", ").append(name);
    }
    fault("Debe ser uno de estos valores: " + names + ".");
    return std::nullopt;
  }

 private:
  Field part(const Json& value, std::string pointer) const;
  std::string choice_name() const;
  std::string checked_text(std::string_view text, size_t min_length, size_t max_length) const;

  const Json* value_;
  // A pointer is seldom needed, and its parts are short enough to need no memory of their own.
  std::string pointer_;
  std::optional<std::string> member_;  // Of the value at pointer_.
  FaultLog* log_;
  bool present_;
  bool muted_ = false;
};

// An object. It remembers the names that were asked for, so that finish() can refuse the others.
// An absent object reads as an empty one. Names must outlive the reader, as literals do.
class Reader {
 public:
  Reader(const Json& json, FaultLog& log) : Reader(Field(json, "", log)) {}
  explicit Reader(Field object);

  const Field& field() const { return object_; }
  Field optional(std::string_view name);
  Field required(std::string_view name);
  // Of these members, logs those that nobody asked for and that say something.
  void refuse(std::span<const std::string_view> names, std::string_view detail);
  // Logs each unknown member, with the nearest known name.
  void finish() const;

 private:
  bool knows(std::string_view name) const;

  Field object_;
  std::vector<std::string_view> known_;
};

}  // namespace sudte::fiscal
