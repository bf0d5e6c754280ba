#pragma once

#include <stdexcept>

#include "base/result.hpp"
#include "base/text.hpp"

// An operation that cannot go on throws, and the message is the one line that its operator reads.
namespace sudte::operations {

template <class... Parts>
[[noreturn]] void give_up(const Parts&... parts) {
  throw std::runtime_error(concat(parts...));
}

// Its value, or else it gives up with its error.
template <class T>
T must(Result<T> result) {
  if (!result) give_up(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace sudte::operations
