#include "cli/memory_limit.hpp"

#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>

// NOLINTBEGIN(concurrency-mt-unsafe): there is one thread yet.
namespace sudte::cli {
namespace {

constexpr rlim_t kAmpleMemory = rlim_t{8} << 30U;
constexpr size_t kThreadStackBytes = size_t{1} << 20U;
constexpr int kOwnMappingFromBytes = 256 << 10;

rlim_t memory_limit() {
  rlimit address_space{};
  rlimit data{};
  getrlimit(RLIMIT_AS, &address_space);
  getrlimit(RLIMIT_DATA, &data);
  return std::min(address_space.rlim_cur, data.rlim_cur);
}

// Also for the threads that libcurl starts, one for each name that it looks up.
void shorten_thread_stacks() {
  pthread_attr_t attributes;
  pthread_getattr_default_np(&attributes);
  pthread_attr_setstacksize(&attributes, kThreadStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

}  // namespace

void fit_to_memory_limit() {
  if (memory_limit() >= kAmpleMemory) return;
  shorten_thread_stacks();
  mallopt(M_ARENA_MAX, 1);  // Any other would reserve 64 MiB.
  mallopt(M_MMAP_THRESHOLD, kOwnMappingFromBytes);
}

}  // namespace sudte::cli
// NOLINTEND(concurrency-mt-unsafe)
