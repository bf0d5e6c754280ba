#pragma once

#include <cstdint>
#include <string_view>

#include "base/json.hpp"

// One JSON object a line, on standard error. Safe from any thread. Never pass a secret or a customer's data.
//
// Logging never blocks: lines are queued, and dropped if nobody reads them.
namespace sudte::log {

enum class Level { kDebug, kInfo, kWarning, kError, kOff };

void set_level(Level level);
void debug(std::string_view message, Json::Entries fields = {});
void info(std::string_view message, Json::Entries fields = {});
void warning(std::string_view message, Json::Entries fields = {});
void error(std::string_view message, Json::Entries fields = {});

// As it is, whatever the level, after the lines before it. For a command's one line of error.
void plain_line(std::string_view text);
// Waits for the queued lines to be written, unless nobody is reading. A normal exit does it too.
void flush();
uint64_t dropped_lines();

}  // namespace sudte::log
