#include "threads/threads.hpp"

#include <oneapi/tbb/parallel_for.h>

void carom_run_tasks(unsigned threads, void (*task)(void*, unsigned), void* context) {
  tbb::parallel_for(
      0U, threads, [=](unsigned thread) { task(context, thread); }, tbb::static_partitioner());
}
