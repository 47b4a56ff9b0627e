#include "core/budget.hpp"

namespace carom {

void Budget::take_memory(std::size_t bytes) {
  if (bytes > limits_.memory_bytes - memory_bytes_) throw Stopped(StopReason::kMemory);
  memory_bytes_ += bytes;
}

void Budget::on_each_thread(const std::function<void(unsigned)>& task) const {
  if (limits_.threads > 1 && limits_.run_in_parallel != nullptr) {
    limits_.run_in_parallel(limits_.threads, task);
    return;
  }
  for (unsigned thread = 0; thread < limits_.threads; ++thread) task(thread);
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
