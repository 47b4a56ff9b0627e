#include "platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/text.hpp"
#include "platform/files.hpp"

namespace carom {
namespace {

constexpr std::uint64_t kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();

// The number after `label` in a file of the system.
std::optional<std::uint64_t> number_in(const std::string& path, std::string_view label = "") {
  const std::string text = read_if_there(path).value_or("");
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  const std::vector<std::string> words = split(text.substr(at + label.size(), 32));
  return words.empty() ? std::nullopt : parse_integer<std::uint64_t>(words.front());
}

std::uint64_t available_on_machine() {
  if (const auto kib = number_in("/proc/meminfo", "MemAvailable:")) return *kib << 10;
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 2;
}

std::uint64_t control_group_limit() {
  std::uint64_t limit =
      number_in("/sys/fs/cgroup/memory/memory.limit_in_bytes").value_or(kNoMemoryLimit);
  for (const std::string& line : split(read_if_there("/proc/self/cgroup").value_or(""), "\n")) {
    if (!line.starts_with("0::/")) continue;
    for (std::string group = line.substr(3);; group.erase(group.rfind('/'))) {
      limit = std::min(limit, number_in("/sys/fs/cgroup" + group + "/memory.max").value_or(limit));
      if (group.empty()) break;
    }
  }
  return limit;
}

std::uint64_t address_space_limit() {
  rlimit limit{};
  return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : kNoMemoryLimit;
}

}  // namespace

void keep_freed_memory() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): there are no threads yet
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

unsigned usable_cores() {
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<unsigned>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

std::size_t default_memory_cap() {
  return std::min({available_on_machine(), control_group_limit(), address_space_limit()}) / 4 * 3;
}

}  // namespace carom
