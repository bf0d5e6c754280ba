#include "base/log.hpp"

#include <spdlog/details/log_msg.h>
#include <spdlog/pattern_formatter.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "base/log_queue.hpp"

namespace sudte::log {
namespace {

constexpr size_t kQueueBytes = size_t{1} << 20U;
constexpr Duration kFlushPatience = std::chrono::seconds(1);

std::atomic<Level> least_level = Level::kInfo;
std::atomic<Queue*> started_queue = nullptr;

std::string line_of(Level level, std::string_view message, Json::Entries fields) {
  using enum spdlog::level::level_enum;
  constexpr std::array kLevels{debug, info, warn, err, off};
  // Never destroyed, since any thread may log while the process exits.
  static std::mutex mutex;
  static auto& formatter = *new spdlog::pattern_formatter(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v)",
                                                          spdlog::pattern_time_type::utc);
  Json object = Json::object({{"message", message}});
  object.add(fields);
  const std::string text = object.dump();
  // The pattern has already opened the object.
  const spdlog::details::log_msg entry("", kLevels.at(static_cast<size_t>(level)), std::string_view(text).substr(1));
  spdlog::memory_buf_t line;
  const std::scoped_lock lock(mutex);
  formatter.format(entry, line);
  return {line.data(), line.size()};
}

// Never destroyed either.
Queue& queue() {
  static Queue& instance = []() -> Queue& {
    started_queue = new Queue(STDERR_FILENO, kQueueBytes, [](uint64_t dropped) {
      return line_of(Level::kWarning, "log lines were dropped", {{"count", dropped}});
    });
    std::atexit(flush);
    return *started_queue;
  }();
  return instance;
}

void write(Level level, std::string_view message, Json::Entries fields) {
  if (level >= least_level.load(std::memory_order_relaxed)) queue().push(line_of(level, message, fields));
}

}  // namespace

void set_level(Level level) {
  least_level = level;
  // Now, rather than when a line tells that the process is short of threads or memory.
  if (level != Level::kOff) queue();
}

void debug(std::string_view message, Json::Entries fields) { write(Level::kDebug, message, fields); }
void info(std::string_view message, Json::Entries fields) { write(Level::kInfo, message, fields); }
void warning(std::string_view message, Json::Entries fields) { write(Level::kWarning, message, fields); }
void error(std::string_view message, Json::Entries fields) { write(Level::kError, message, fields); }

void plain_line(std::string_view text) {
  const std::string line = std::string(text) + '\n';
  if (Queue* started = started_queue) {
    started->push(line);
  } else {
    std::fwrite(line.data(), 1, line.size(), stderr);
  }
}

void flush() {
  if (Queue* started = started_queue) started->flush(kFlushPatience);
}

uint64_t dropped_lines() {
  const Queue* started = started_queue;
  return started ? started->dropped() : 0;
}

}  // namespace sudte::log
