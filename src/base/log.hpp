#pragma once

#include <string_view>

#include "base/json.hpp"

// One JSON object a line, on standard error. Safe from any thread. Never pass a secret or a customer's data.
namespace sudte::log {

enum class Level { kDebug, kInfo, kWarning, kError, kOff };

void set_level(Level level);
void debug(std::string_view message, Json::Entries fields = {});
void info(std::string_view message, Json::Entries fields = {});
void warning(std::string_view message, Json::Entries fields = {});
void error(std::string_view message, Json::Entries fields = {});

}  // namespace sudte::log
