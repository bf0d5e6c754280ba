#include "signing/master_key.hpp"

#include <fcntl.h>
#include <sodium.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace sudte::signing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kKeyFile = "master.key";
constexpr std::string_view kNextKeyFile = "master.key.next";
constexpr std::string_view kRetiredKeyPrefix = "master.key.until-";

Result<void> create_private_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    fs::permissions(folder, fs::perms::owner_all, error);
    sync_to_disk(folder / "..");  // At best: the parent may be closed to reading.
  }
  if (error) return failure(concat("cannot create ", folder.string(), ": ", error.message()));
  return {};
}

// link() never replaces a file, so the first process to get there decides the key for all.
Result<void> create_key_file(const fs::path& file) {
  const std::string text = concat(base64(SystemRandom().bytes(Vault::kKeyBytes)), "\n");
  std::string draft = concat(file.string(), ".XXXXXX");
  const int descriptor = ::mkostemp(draft.data(), O_CLOEXEC);  // With mode 0600.
  const bool created = descriptor >= 0 && ::write(descriptor, text.data(), text.size()) == std::ssize(text) &&
                       ::fsync(descriptor) == 0 && (::link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST) &&
                       sync_to_disk(file.parent_path());
  const std::string cause = last_system_error();
  if (descriptor >= 0) {
    ::close(descriptor);
    ::unlink(draft.c_str());
  }
  if (!created) return failure(concat("cannot create ", file.string(), ": ", cause));
  return {};
}

Result<Vault> read_key_file(const fs::path& file) {
  return read_file(file).and_then([&](const std::string& text) { return vault_from_text(text, file.string()); });
}

}  // namespace

Result<Vault> vault_from_text(std::string_view text, std::string_view source) {
  text = trimmed(text);
  std::string key(Vault::kKeyBytes, '\0');
  const bool is_hex = text.size() == 2 * key.size() && sodium_hex2bin(as_writable_bytes(key), key.size(), text.data(),
                                                                      text.size(), nullptr, nullptr, nullptr) == 0;
  if (!is_hex) key = from_base64(text).value_or("");
  if (key.size() != Vault::kKeyBytes) {
    return failure(concat(source, " does not hold a master key: that is 32 bytes, in base64 or hex"));
  }
  return Vault(key);
}

Result<Vault> open_vault(const fs::path& folder, std::optional<std::string> key_from_environment, bool create) {
  if (key_from_environment && !trimmed(*key_from_environment).empty()) {
    return vault_from_text(*key_from_environment, "SUDTE_MASTER_KEY");
  }
  if (folder.empty()) return failure("there is no master key: name the data folder or set SUDTE_MASTER_KEY");

  const fs::path file = folder / kKeyFile;
  if (std::error_code error; !fs::exists(file, error) && !error) {
    if (!create) {
      return failure(concat("there is no master key: ", file.string(), " is missing and SUDTE_MASTER_KEY is not set"));
    }
    const auto created = create_private_folder(folder).and_then([&] { return create_key_file(file); });
    if (!created) return fail(created.error());
  }
  return read_key_file(file);
}

Result<Vault> open_next_vault(const fs::path& folder, bool create) {
  const fs::path file = folder / kNextKeyFile;
  return (create ? create_key_file(file) : Result<void>()).and_then([&] { return read_key_file(file); });
}

Result<fs::path> promote_next_key(const fs::path& folder, Instant now) {
  std::string time = local_time_text(now);
  std::erase(time, ':');
  const std::string name = concat(kRetiredKeyPrefix, local_date_text(now), "-", time);
  fs::path retired = folder / name;
  for (int copy = 2; fs::exists(retired); ++copy) retired = folder / concat(name, "-", std::to_string(copy));
  const fs::path file = folder / kKeyFile;
  if (::link(file.c_str(), retired.c_str()) != 0 || !sync_to_disk(folder) ||
      ::rename((folder / kNextKeyFile).c_str(), file.c_str()) != 0 || !sync_to_disk(folder)) {
    return failure(concat("cannot replace ", file.string(), ": ", last_system_error()));
  }
  return retired;
}

std::vector<Vault> other_vaults(const fs::path& folder) {
  std::vector<Vault> vaults;
  std::error_code no_folder;
  for (const fs::path& file : fs::directory_iterator(folder, no_folder)) {
    if (!file.filename().string().starts_with(kRetiredKeyPrefix) && file.filename() != kNextKeyFile) continue;
    if (const auto vault = read_key_file(file)) vaults.push_back(*vault);
  }
  return vaults;
}

}  // namespace sudte::signing
