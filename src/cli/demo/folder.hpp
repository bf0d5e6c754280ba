#pragma once

#include <filesystem>
#include <optional>

#include "base/json.hpp"
#include "base/random.hpp"
#include "store/database.hpp"

namespace sudte::cli {

// Where a demo lives: a gateway's folder, with the demo's own files in demo/.
class DemoFolder {
 public:
  // With no `kept`, it is a temporary one. Throws if `kept` holds another gateway's records, or a demo that is running.
  DemoFolder(const std::filesystem::path& kept, Random& random);
  DemoFolder(const DemoFolder&) = delete;
  DemoFolder& operator=(const DemoFolder&) = delete;
  ~DemoFolder();

  bool is_kept() const { return is_kept_; }
  store::Location location() const { return {path_}; }
  std::filesystem::path own_files() const { return path_ / "demo"; }

  // What one start tells the next. Null if it was never saved.
  const Json& saved(std::string_view name) const { return state_[name]; }
  void save(std::string_view name, Json value);

 private:
  std::filesystem::path state_file() const { return own_files() / "state.json"; }

  bool is_kept_;
  std::filesystem::path path_;
  std::optional<store::FolderLock> lock_;
  Json state_;
};

}  // namespace sudte::cli
