// Memory that is charged to a budget. Every table that grows with a search comes from here.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/budget.hpp"

namespace carom {

enum class Fill : std::uint8_t { kAnything, kZeros };

// Throws `Stopped` over the budget's cap, or where the system has no more to give.
void* allocate_block(Budget& budget, std::size_t bytes, Fill fill);
void free_block(Budget& budget, void* block, std::size_t bytes) noexcept;

// Keeps the content. If it throws, the block is as it was.
void* enlarge_block(Budget& budget, void* block, std::size_t bytes, std::size_t new_bytes);
// A good next size for a block that keeps growing.
std::size_t grown_size(std::size_t bytes, std::size_t needed_bytes);

template <class T>
class BudgetAllocator {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  // Implicit, so that a container is constructed from the budget itself.
  BudgetAllocator(Budget& budget) : budget_(&budget) {}  // NOLINT(google-explicit-constructor)
  template <class U>
  BudgetAllocator(const BudgetAllocator<U>& other)  // NOLINT(google-explicit-constructor)
      : budget_(&other.budget()) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(allocate_block(*budget_, count * sizeof(T), Fill::kAnything));
  }
  void deallocate(T* block, std::size_t count) { free_block(*budget_, block, count * sizeof(T)); }

  Budget& budget() const { return *budget_; }
  bool operator==(const BudgetAllocator&) const = default;

 private:
  Budget* budget_;
};

template <class T>
using BudgetVector = std::vector<T, BudgetAllocator<T>>;

// A fixed array that starts as zero bytes. A large one gets them from the system as it is first
// touched, so making it costs no pass over memory during which a search could not be stopped.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ZeroedArray(Budget& budget, std::size_t size)
      : budget_(&budget),
        items_(static_cast<T*>(allocate_block(budget, size * sizeof(T), Fill::kZeros)), size) {}
  ZeroedArray(const ZeroedArray&) = delete;
  ZeroedArray& operator=(const ZeroedArray&) = delete;
  ~ZeroedArray() { free_block(*budget_, items_.data(), items_.size_bytes()); }

  void swap(ZeroedArray& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(items_, other.items_);
  }

  std::size_t size() const { return items_.size(); }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  Budget* budget_;
  std::span<T> items_;
};

}  // namespace carom
