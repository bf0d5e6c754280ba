#include "cli/memory_limit.hpp"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/text.hpp"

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

// mimalloc reserves 32 MiB or more for each thread, and has no setting for less. The loader takes malloc and new from
// the first library that has them, so only a new start can choose the system's.
void restart_without_mimalloc(char** argv) {
  constexpr std::string_view kSystemLibraries = LIBC_SO " libstdc++.so.6";
  const char* variable = std::getenv("LD_PRELOAD");
  const std::string_view preloaded = variable ? variable : "";
  if (!dlsym(RTLD_DEFAULT, "mi_malloc") || preloaded.ends_with(kSystemLibraries)) return;
  std::error_code error;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
  if (error) return;
  setenv("LD_PRELOAD", concat(preloaded, " ", kSystemLibraries).c_str(), 1);
  execv(program.c_str(), argv);
}

}  // namespace

void fit_to_memory_limit(char** argv) {
  if (memory_limit() >= kAmpleMemory) return;
  restart_without_mimalloc(argv);
  shorten_thread_stacks();
  mallopt(M_ARENA_MAX, 1);  // Any other would reserve 64 MiB.
  mallopt(M_MMAP_THRESHOLD, kOwnMappingFromBytes);
}

}  // namespace sudte::cli
// NOLINTEND(concurrency-mt-unsafe)
