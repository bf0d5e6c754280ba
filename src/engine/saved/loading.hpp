#pragma once

#include "engine/saved/directory.hpp"
#include "fiscal/warning.hpp"
#include "sheets/columns.hpp"

// Customers or products from a sheet. A row changes the one that has its document or code, or else its name, and an
// empty cell changes nothing. So a sheet that is loaded twice doubles nothing. The arguments must outlive the task.
namespace sudte::engine {

struct LoadReport {
  int64_t created = 0;
  int64_t updated = 0;
  int64_t unchanged = 0;
  fiscal::Warnings warnings;
};

const sheets::Layout& layout_of(SavedKind kind);

// Both refuse with every wrong cell. The first writes nothing.
Task<Refusable<LoadReport>> preview_load(Engine& engine, const Tenant& tenant, SavedKind kind, std::string_view bytes);
// It takes several commits, so that no sale waits long. After a crash, it is simply run again.
Task<Refusable<LoadReport>> load_sheet(Engine& engine, const KeyClaim& claim, SavedKind kind, std::string_view bytes,
                                       bool is_resumed);

}  // namespace sudte::engine
