#pragma once

#include <span>
#include <string_view>

namespace sudte {

// A file that cmake/embed.cmake compiled into the binary.
struct EmbeddedFile {
  std::string_view name;  // Without its folder.
  std::string_view content;
};

}  // namespace sudte
