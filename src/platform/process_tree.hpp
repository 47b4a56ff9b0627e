// What a running process's descendants use between them. It reads /proc, and so sees nothing where
// there is none; limits are then applied when the program ends.
#pragma once

#include <sys/types.h>

#include <cstddef>

namespace carom {

struct TreeUsage {
  std::size_t processes = 0;
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
};

// Stops counting just past `most_processes`.
TreeUsage usage_below(pid_t root, std::size_t most_processes);

}  // namespace carom
