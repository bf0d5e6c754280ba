#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/accounts/account_file.hpp"
#include "fiscal/reader.hpp"

namespace sudte::engine {

// Reads an account's certificates and logos. Each is given whole, or in an account.json as a path.
//
// A fault in what a path names is for a command, and is in English. Any other is for a caller, and is in Spanish.
class AccountAttachments {
 public:
  // With no folder, paths are refused.
  explicit AccountAttachments(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  // `certificate` or `certificate_xml`, and `certificate_password`.
  void read_certificate(fiscal::Reader& reader, const Nit& nit, AccountFile::Environment& environment) const;
  // `logo`, `logo_base64` or `remove_logo`. Nothing if none is given, and empty if it is removed.
  std::optional<std::string> read_logo(fiscal::Reader& reader) const;

 private:
  struct NamedFile {
    std::string path;
    std::string content;
  };

  std::optional<NamedFile> read_named(const fiscal::Field& field, const fiscal::Field& alternative) const;

  std::optional<std::filesystem::path> folder_;
};

}  // namespace sudte::engine
