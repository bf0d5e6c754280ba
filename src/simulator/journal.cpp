#include "simulator/journal.hpp"

#include <stdexcept>

#include "base/files.hpp"
#include "base/text.hpp"

namespace sudte::simulator {

Result<void> Journal::open(const std::filesystem::path& file, const std::function<void(const Json&)>& restore) {
  std::ifstream earlier(file, std::ios::binary);
  uintmax_t whole_bytes = 0;
  size_t number = 1;
  for (std::string line; std::getline(earlier, line) && !earlier.eof(); ++number) {
    const auto record = Json::parse(line);
    if (!record) return failure(concat(file.string(), ": line ", std::to_string(number), " is damaged"));
    restore(*record);
    whole_bytes += line.size() + 1;
  }
  if (earlier.bad()) return failure(concat(file.string(), ": ", last_system_error()));
  if (earlier.is_open()) std::filesystem::resize_file(file, whole_bytes);
  file_.open(file, std::ios::binary | std::ios::app);
  if (!file_) return failure(concat(file.string(), ": ", last_system_error()));
  return {};
}

void Journal::write(const Json& record) {
  file_ << record.dump() << '\n' << std::flush;
  if (!file_) throw std::runtime_error("cannot write the simulated MH's journal: free some disk space, and restart");
}

}  // namespace sudte::simulator
