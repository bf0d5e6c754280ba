#pragma once

#include <string>

#include "base/text.hpp"
#include "engine/export/zip_download.hpp"

namespace sudte::engine {

// What each part of one environment's export is read with.
struct ExportedScope {
  // "production/sudte-records/" and the rest.
  std::string path(std::string_view folder, std::string_view name) const {
    return concat(tenant->environment(), "/", folder, name);
  }

  const Services* services = nullptr;
  std::shared_ptr<const Tenant> tenant;
  std::string month;  // Empty for all.
  store::Days days;
  Instant now;
};

// In the order in which an import needs them.
std::vector<ZipPart> parts_to_import(const ExportedScope& scope);
// What no DTE holds: each document's status and timeline, the contingency events, the audit, customers and products.
std::vector<ZipPart> parts_to_keep(const ExportedScope& scope);

// "documents-000012.json"
inline std::string numbered_name(std::string_view stem, int64_t number, std::string_view extension) {
  return concat(stem, "-", zero_padded(static_cast<uint64_t>(number), 6), extension);
}

}  // namespace sudte::engine
