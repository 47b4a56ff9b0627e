#include "core/budget_allocator.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace carom {
namespace {

constexpr std::size_t kLargeBlock = std::size_t{2} << 20;  // a huge page

void* heap_block(std::size_t bytes, Fill fill) {
  return fill == Fill::kZeros ? std::calloc(bytes, 1) : std::malloc(bytes);
}

// ThreadSanitizer does not see mremap, and would call it a race when one thread's block moves to
// where another's was.
#if defined(__linux__) && !defined(CAROM_THREAD_SANITIZER)

// Large blocks bypass malloc for two reasons: it keeps freed ones, which would let the process
// outgrow the cap, and random probes into a large table run much faster on huge pages.
void* system_block(std::size_t bytes, Fill fill) {
  if (bytes < kLargeBlock) return heap_block(bytes, fill);
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
  madvise(block, bytes, MADV_HUGEPAGE);
  return block;
}

void free_system_block(void* block, std::size_t bytes) {
  if (bytes < kLargeBlock) {
    std::free(block);
  } else {
    munmap(block, bytes);
  }
}

void* enlarge_system_block(void* block, std::size_t bytes, std::size_t new_bytes) {
  if (new_bytes < kLargeBlock) return std::realloc(block, new_bytes);
  if (bytes >= kLargeBlock) {
    void* moved = mremap(block, bytes, new_bytes, MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? nullptr : moved;
  }
  void* large = system_block(new_bytes, Fill::kAnything);
  if (large == nullptr) return nullptr;
  if (bytes > 0) std::memcpy(large, block, bytes);
  std::free(block);
  return large;
}

#else

void* system_block(std::size_t bytes, Fill fill) {
  return heap_block(bytes, fill);
}
void free_system_block(void* block, std::size_t /*bytes*/) {
  std::free(block);
}

void* enlarge_system_block(void* block, std::size_t /*bytes*/, std::size_t new_bytes) {
  return std::realloc(block, new_bytes);
}

#endif

template <class Obtain>
void* charged(Budget& budget, std::size_t bytes, Obtain obtain) {
  budget.take_memory(bytes);
  void* block = obtain();
  if (block == nullptr) {
    budget.return_memory(bytes);
    throw Stopped(StopReason::kMemory);
  }
  return block;
}

}  // namespace

void* allocate_block(Budget& budget, std::size_t bytes, Fill fill) {
  return charged(budget, bytes, [=] { return system_block(bytes, fill); });
}

void* enlarge_block(Budget& budget, void* block, std::size_t bytes, std::size_t new_bytes) {
  return charged(budget, new_bytes - bytes,
                 [=] { return enlarge_system_block(block, bytes, new_bytes); });
}

std::size_t grown_size(std::size_t bytes, std::size_t needed_bytes) {
  // Past this, one huge page costs less to fault in than the small ones would.
  constexpr std::size_t kMostOnSmallPages = kLargeBlock / 16;
  constexpr std::size_t kSmallest = 1024;
  if (needed_bytes <= kMostOnSmallPages) return std::max({kSmallest, 2 * bytes, needed_bytes});
  const std::size_t wanted = std::max(bytes + bytes / 8, needed_bytes);
  return (wanted + kLargeBlock - 1) / kLargeBlock * kLargeBlock;
}

void free_block(Budget& budget, void* block, std::size_t bytes) noexcept {
  free_system_block(block, bytes);
  budget.return_memory(bytes);
}

}  // namespace carom
