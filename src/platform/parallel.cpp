#include "platform/parallel.hpp"

#include <dlfcn.h>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include <array>
#include <exception>
#include <filesystem>
#include <vector>

#include "threads/threads.hpp"

namespace carom {
namespace {

using RunTasks = decltype(&carom_run_tasks);

void run_in_turn(unsigned threads, void (*task)(void*, unsigned), void* context) {
  for (unsigned thread = 0; thread < threads; ++thread) task(context, thread);
}

// Empty where the system does not tell.
std::filesystem::path own_program() {
  std::error_code ignored;
#if defined(__APPLE__)
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data(), ignored);
#else
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

// Beside the program in a build, and in its own folder once installed.
RunTasks load_threads() {
  const auto home = own_program().parent_path();
  if (home.empty()) return run_in_turn;
  for (const auto& folder : {home, home / "../lib/carom"}) {
    void* const library = dlopen((folder / CAROM_THREADS_LIBRARY).c_str(), RTLD_LAZY);
    void* const function = library == nullptr ? nullptr : dlsym(library, "carom_run_tasks");
    if (function != nullptr) return reinterpret_cast<RunTasks>(function);
  }
  return run_in_turn;
}

}  // namespace

void run_in_parallel(unsigned threads, const std::function<void(unsigned)>& task) {
  static const RunTasks kRunTasks = load_threads();
  std::vector<std::exception_ptr> errors(threads);
  auto guarded = [&](unsigned thread) noexcept {
    try {
      task(thread);
    } catch (...) {
      errors[thread] = std::current_exception();
    }
  };
  kRunTasks(
      threads,
      [](void* context, unsigned thread) { (*static_cast<decltype(guarded)*>(context))(thread); },
      &guarded);
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace carom
