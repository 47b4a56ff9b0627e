#include "core/budget.hpp"

namespace carom {

void Budget::take_memory(std::size_t bytes) {
  if (bytes > limits_.memory_bytes) throw Stopped(StopReason::kMemory);
  if (__atomic_fetch_add(&memory_bytes_, bytes, __ATOMIC_RELAXED) <= limits_.memory_bytes - bytes)
    return;
  return_memory(bytes);
  throw Stopped(StopReason::kMemory);
}

void Budget::on_threads(unsigned count, const std::function<void(unsigned)>& task) const {
  if (count > 1 && limits_.run_in_parallel != nullptr) {
    limits_.run_in_parallel(count, task);
    return;
  }
  for (unsigned thread = 0; thread < count; ++thread) task(thread);
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Budget::check() {
  constexpr std::uint64_t kWorkBetweenChecks = 4096;
  constexpr double kSecondsBetweenReports = 0.1;
  next_check_ = work_ + kWorkBetweenChecks;
  if (limits_.cancel != nullptr && limits_.cancel->load()) throw Stopped(StopReason::kCancelled);
  const double elapsed = seconds();
  if (limits_.seconds && elapsed > *limits_.seconds) throw Stopped(StopReason::kTime);
  if (limits_.on_progress && elapsed >= next_progress_seconds_) {
    next_progress_seconds_ = elapsed + kSecondsBetweenReports;
    limits_.on_progress(*this);
  }
}

}  // namespace carom
