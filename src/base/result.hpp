#pragma once

#include <source_location>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace sudte {

// An expected failure, as one line for an operator.
struct Error {
  std::string message;
};

template <class T, class E = Error>
using Result = tl::expected<T, E>;

template <class E>
[[nodiscard]] tl::unexpected<std::decay_t<E>> fail(E&& error) {
  return tl::make_unexpected(std::forward<E>(error));
}

[[nodiscard]] inline tl::unexpected<Error> failure(std::string message) { return fail(Error{std::move(message)}); }

// A broken assumption stops the process, in release builds too: a restart is safe, and going on is not.
[[noreturn]] void invariant_failed(std::string_view what, std::source_location where = std::source_location::current());

inline void invariant(bool holds, std::string_view what, std::source_location where = std::source_location::current()) {
  if (!holds) invariant_failed(what, where);
}

}  // namespace sudte
