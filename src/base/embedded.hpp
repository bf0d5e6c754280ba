#pragma once

#include <span>
#include <string_view>

namespace sudte {

// A file that cmake/embed.cmake compiled into the binary.
struct EmbeddedFile {
  std::string_view name;  // Without its folder, or from the folder given as UNDER.
  std::string_view content;
};

}  // namespace sudte
