#include "threads/threads.hpp"

#ifdef CAROM_THREAD_SANITIZER

#include <thread>
#include <vector>

// For ThreadSanitizer, which cannot see how a prebuilt oneTBB hands work over.
void carom_run_tasks(unsigned threads, void (*task)(void*, unsigned), void* context) {
  std::vector<std::thread> running;
  for (unsigned thread = 0; thread < threads; ++thread) running.emplace_back(task, context, thread);
  for (std::thread& each : running) each.join();
}

#else

#include <oneapi/tbb/parallel_for.h>

void carom_run_tasks(unsigned threads, void (*task)(void*, unsigned), void* context) {
  tbb::parallel_for(
      0U, threads, [=](unsigned thread) { task(context, thread); }, tbb::static_partitioner());
}

#endif
