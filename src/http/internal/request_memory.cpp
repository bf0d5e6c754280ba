#include "http/internal/request_memory.hpp"

#include <algorithm>

namespace sudte::http {
namespace {

constexpr size_t kLargestSmallRequest = size_t{128} << 10U;
constexpr size_t kLargestMediumRequest = size_t{2} << 20U;
constexpr size_t kBytesOfAnyRequest = size_t{4} << 10U;

}  // namespace

// Those who wait cannot be made to give way, so they must leave most connections to others.
RequestMemory::Pool::Pool(Executor& executor, size_t capacity, const ServerLimits& limits)
    : memory_(executor, capacity),
      queue_(executor, limits.queue_bytes),
      most_waiting_(std::max<size_t>(limits.connections / 8, 1)),
      longest_wait_(limits.queue_timeout) {}

Task<std::optional<Budget::Share>> RequestMemory::Pool::take(size_t bytes, size_t held) {
  if (auto share = memory_.try_take(bytes)) co_return share;
  const auto place = memory_.waiting() < most_waiting_ ? queue_.try_take(held) : std::nullopt;
  if (!place) co_return std::nullopt;
  co_return co_await memory_.take(bytes, longest_wait_);
}

RequestMemory::RequestMemory(Executor& executor, const ServerLimits& limits)
    : executor_(executor),
      large_request_delay_(limits.large_request_delay),
      small_bytes_of_a_caller_(limits.small_request_bytes / 2),
      uploads_(executor, limits.upload_bytes, limits),
      files_(executor, limits.file_bytes, limits),
      bodiless_(executor, limits.bodiless_request_bytes, limits),
      small_(executor, limits.small_request_bytes, limits),
      medium_(executor, limits.medium_request_bytes, limits),
      large_(executor, limits.large_request_bytes, limits) {}

Task<std::optional<RequestMemory::Reservation>> RequestMemory::reserve(Need need) {
  Pool* pool = need.bytes <= kLargestMediumRequest ? &medium_ : &large_;
  std::optional<Budget::Share> of_caller;
  if (!need.has_body) {
    pool = &bodiless_;
  } else if (need.bytes <= kLargestSmallRequest) {
    // The requests of a caller can pile up, as when its peer is slow. Those past its part wait with the medium ones.
    if (need.caller) {
      Budget& part = callers_.try_emplace(*need.caller, executor_, small_bytes_of_a_caller_).first->second;
      of_caller = part.try_take(need.bytes);
    }
    if (of_caller || !need.caller) pool = &small_;
  }
  std::optional<Budget::Share> of_pool = co_await pool->take(need.bytes, need.held);
  if (!of_pool) co_return std::nullopt;
  if (pool == &large_ && small_.is_in_use()) co_await sleep_for(executor_, large_request_delay_);
  co_return Reservation{std::move(*of_pool), std::move(of_caller)};
}

size_t memory_of_head(const Request& request) {
  size_t bytes = kBytesOfAnyRequest + request.path.size();
  for (const Fields* fields : {&request.query, &request.headers}) {
    for (const auto& field : fields->all) bytes += sizeof field + field.first.size() + field.second.size();
  }
  return bytes;
}

}  // namespace sudte::http
