#include "base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>

namespace sudte::log {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("sudte", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v)", spdlog::pattern_time_type::utc);
    return made;
  }();
  return instance;
}

void write(spdlog::level::level_enum level, std::string_view message, Json::Entries fields) {
  if (!logger().should_log(level)) return;
  Json line = Json::object({{"message", message}});
  line.add(fields);
  // The pattern has already opened the object.
  logger().log(level, std::string_view(line.dump()).substr(1));
}

}  // namespace

void set_level(Level level) {
  using enum spdlog::level::level_enum;
  constexpr std::array kLevels{debug, info, warn, err, off};
  logger().set_level(kLevels.at(static_cast<size_t>(level)));
}

void debug(std::string_view message, Json::Entries fields) { write(spdlog::level::debug, message, fields); }
void info(std::string_view message, Json::Entries fields) { write(spdlog::level::info, message, fields); }
void warning(std::string_view message, Json::Entries fields) { write(spdlog::level::warn, message, fields); }
void error(std::string_view message, Json::Entries fields) { write(spdlog::level::err, message, fields); }

}  // namespace sudte::log
