#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace sudte::reports {

struct Bitmap {
  static constexpr size_t kChannels = 3;

  size_t width = 0;
  size_t height = 0;
  std::string rgb;  // Row by row, from the top.
};

// On white, and no larger than printing needs.
[[nodiscard]] Result<Bitmap> decode_logo(std::string_view bytes);

}  // namespace sudte::reports
