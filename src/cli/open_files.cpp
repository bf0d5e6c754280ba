#include "cli/open_files.hpp"

#include <algorithm>

#include <sys/resource.h>
#include "base/text.hpp"
#include "http/server.hpp"

namespace sudte::cli {
namespace {

// The standard streams, the loop, libcurl's own, the store and its temporary files, mail and a backup.
constexpr size_t kFilesOfAnyNode = 96;
// A request has one socket, and while it looks a name up, that socket and a pair to hear the answer.
constexpr size_t kFilesOfARequest = 3;
constexpr size_t kFewestOpenFiles = 256;

}  // namespace

size_t raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

size_t OpenFileCaps::files_needed() const {
  // Deliveries have two sets of warm connections: to public addresses, and to any.
  return kFilesOfAnyNode + connections + http::refused_at_once(connections) + kFilesOfARequest * (calls + deliveries) +
         warm_for_calls + 2 * warm_for_deliveries;
}

Result<OpenFileCaps> fit_to_open_files(OpenFileCaps wanted, size_t limit) {
  if (wanted.files_needed() <= limit) return wanted;
  if (limit < kFewestOpenFiles) {
    return failure(concat("the limit on open files is ", std::to_string(limit), ", and serving needs ",
                          std::to_string(kFewestOpenFiles), ": raise it with `ulimit -n` or LimitNOFILE"));
  }
  const auto percent = [shared = limit - kFilesOfAnyNode](size_t part) { return shared * part / 100; };
  OpenFileCaps caps{.calls = std::min(wanted.calls, percent(36) / kFilesOfARequest),
                    .deliveries = std::min(wanted.deliveries, percent(15) / kFilesOfARequest),
                    .warm_for_calls = std::min(wanted.warm_for_calls, percent(8)),
                    .warm_for_deliveries = std::min(wanted.warm_for_deliveries, percent(2))};
  const size_t left = limit - caps.files_needed();
  caps.connections = std::min(wanted.connections, left - http::refused_at_once(left));
  return caps;
}

}  // namespace sudte::cli
