#include "cli/demo/folder.hpp"

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace sudte::cli {

DemoFolder::DemoFolder(const std::filesystem::path& kept, Random& random)
    : is_kept_(!kept.empty()),
      path_(is_kept_ ? kept : std::filesystem::temp_directory_path() / ("sudte-demo-" + hex(random.bytes(8)))) {
  namespace fs = std::filesystem;
  // The state is saved before there is a database. A gateway on PostgreSQL has only its master key here.
  const bool has_records = fs::exists(location().sqlite_file()) || fs::exists(path_ / "master.key");
  if (has_records && !fs::exists(state_file())) {
    throw std::runtime_error(concat(path_.string(), " holds a gateway's data, not a demo's: give --data a new folder"));
  }
  if (fs::create_directories(own_files())) fs::permissions(own_files(), fs::perms::owner_all);
  auto lock = store::FolderLock::take(own_files());
  if (!lock) throw std::runtime_error(concat("cannot lock ", path_.string(), ": is another demo running in it?"));
  lock_.emplace(std::move(*lock));
  if (!fs::exists(state_file())) return;
  auto state = Json::parse(must(read_file(state_file())));
  if (!state) throw std::runtime_error(concat(state_file().string(), " is damaged: give --data a new folder"));
  state_ = std::move(*state);
}

DemoFolder::~DemoFolder() {
  std::error_code ignored;
  if (!is_kept_) std::filesystem::remove_all(path_, ignored);
}

void DemoFolder::save(std::string_view name, Json value) {
  state_.set(name, std::move(value));
  must(write_secret_file(state_file(), state_.pretty()));
}

}  // namespace sudte::cli
