#include "base/result.hpp"

#include <cstdlib>

#include "base/log.hpp"

namespace sudte {

void invariant_failed(std::string_view what, std::source_location where) {
  log::error("invariant failed", {{"what", what}, {"file", where.file_name()}, {"line", where.line()}});
  log::flush();
  std::abort();
}

}  // namespace sudte
