#pragma once

#include <string>
#include <vector>

namespace sudte::reports {

struct QrCode {
  static constexpr int kQuietModules = 4;  // The blank border on each side.
  enum class Correction { kLow, kMedium };

  // Throws if the text is too long for any code.
  static QrCode of(const std::string& text, Correction correction = Correction::kMedium);

  int width_with_border() const { return width + 2 * kQuietModules; }

  int width = 0;
  std::vector<bool> is_dark;  // Row by row.
};

}  // namespace sudte::reports
