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
#include <numeric>

#include "platform/control_groups.hpp"
#include "platform/files.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

constexpr std::uint64_t kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();

// The number after `label` in a file of the system.
std::optional<std::uint64_t> number_in(const std::string& path, std::string_view label) {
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

std::vector<unsigned> usable_core_numbers() {
  std::vector<unsigned> cores;
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    for (unsigned core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &allowed)) cores.push_back(core);
    }
    return cores;
  }
#endif
  cores.resize(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
  std::iota(cores.begin(), cores.end(), 0);
  return cores;
}

unsigned usable_cores() {
  return usable_core_numbers().size();
}

unsigned share_of_cores(const std::vector<unsigned>& own, const std::vector<unsigned>& everyones) {
  std::ptrdiff_t most_sharing = 1;
  for (const unsigned core : own)
    most_sharing = std::max(most_sharing, std::ranges::count(everyones, core));
  return std::max<std::ptrdiff_t>(std::ssize(own) / most_sharing, 1);
}

std::size_t imposed_memory_limit() {
  return std::min(control_group_memory_limit().value_or(kNoMemoryLimit), address_space_limit());
}

std::size_t imposed_stack_limit() {
  rlimit limit{};
  return getrlimit(RLIMIT_STACK, &limit) == 0 ? limit.rlim_max : kNoMemoryLimit;
}

std::size_t default_memory_cap() {
  return std::min<std::uint64_t>(available_on_machine(), imposed_memory_limit()) / 4 * 3;
}

}  // namespace carom
