#include "operations/records/draft_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "base/files.hpp"
#include "operations/failure.hpp"

namespace sudte::operations {
namespace {

void sync_or_give_up(const std::filesystem::path& path) {
  if (!sync_to_disk(path)) give_up("cannot write ", path.string(), ": ", last_system_error());
}

}  // namespace

DraftFile::DraftFile(std::filesystem::path destination) : destination_(std::move(destination)) {
  std::string name = concat(std::filesystem::absolute(destination_).string(), kMark, "XXXXXX");
  descriptor_ = ::mkostemp(name.data(), O_CLOEXEC);
  if (descriptor_ < 0) give_up("cannot write ", destination_.string(), ": ", last_system_error());
  path_ = name;
}

DraftFile::~DraftFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) ::unlink((path_.string() + suffix).c_str());
}

void DraftFile::write_back() const { ::sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE); }

void DraftFile::publish() {
  ::close(std::exchange(descriptor_, -1));
  sync_or_give_up(path_);
  // Not link() or RENAME_NOREPLACE, which the network and FAT volumes that hold backups may lack.
  if (std::filesystem::exists(destination_)) give_up(destination_.string(), " exists already");
  std::filesystem::rename(path_, destination_);
  sync_or_give_up(path_.parent_path());
}

}  // namespace sudte::operations
