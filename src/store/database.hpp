#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "base/executor.hpp"
#include "base/files.hpp"
#include "base/result.hpp"
#include "store/store.hpp"

namespace sudte::store {

// Where the records are: in PostgreSQL if there is a URL, and otherwise in SQLite, in the folder.
struct Location {
  std::filesystem::path sqlite_file() const { return folder / "sudte.db"; }

  std::filesystem::path folder;
  std::string postgres_url;
};

// One connection, with the schema up to date, for a command. It works while a server runs.
[[nodiscard]] Result<std::unique_ptr<Connection>> connect(const Location& location);

// Keeps any other server, or a restore, out of a SQLite folder for as long as it exists.
class FolderLock {
 public:
  [[nodiscard]] static Result<FolderLock> take(const std::filesystem::path& folder);

 private:
  explicit FolderLock(OpenFile file) : file_(std::move(file)) {}

  OpenFile file_;
};

// The store of a server. Destroy it after the executor has stopped, and before any coroutine that awaits it.
[[nodiscard]] Result<std::unique_ptr<Store>> open_store(const Location& location, Executor& executor);

}  // namespace sudte::store
