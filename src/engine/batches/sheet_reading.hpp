#pragma once

#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "sheets/table.hpp"

namespace sudte::engine {

struct OpenSheet {
  Budget::Share turn;  // While it lasts, this counts among the few sheets that are in memory.
  sheets::Table table;
};

// On a worker thread. The bytes must outlive the task.
Task<Refusable<OpenSheet>> read_sheet(Engine& engine, std::string_view bytes, const sheets::Layout& layout);

// So many rows or sales are checked at a time, so that other reads get their turn.
inline constexpr size_t kRowsPerScan = 200;

}  // namespace sudte::engine
