// An array that a search appends to. Unlike a vector it grows without copying once it is large, so
// growing neither doubles the memory for a moment nor touches what is already there.
#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include "core/budget_allocator.hpp"

namespace carom {

template <class T>
class GrowingArray {
  static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));

 public:
  explicit GrowingArray(Budget& budget) : budget_(budget) {}
  GrowingArray(const GrowingArray&) = delete;
  GrowingArray& operator=(const GrowingArray&) = delete;
  ~GrowingArray() { free_block(budget_, items_, bytes_); }

  // Room for `count` more items, which `keep` then makes part of the array. Filling it and keeping
  // only some appends without a branch. Invalidates references.
  T* room_for(std::size_t count) {
    if ((size_ + count) * sizeof(T) > bytes_) [[unlikely]] {
      grow((size_ + count) * sizeof(T));
    }
    return end();
  }
  // What `room_for` would take from the budget.
  std::size_t bytes_to_add(std::size_t count) const {
    const std::size_t needed = (size_ + count) * sizeof(T);
    return needed > bytes_ ? grown_size(bytes_, needed) - bytes_ : 0;
  }
  void keep(std::size_t count) { size_ += count; }

  void push_back(const T& item) { push_back_if(true, item); }
  void push_back_if(bool wanted, const T& item) {
    *room_for(1) = item;
    keep(wanted ? 1 : 0);
  }
  T pop_back() { return items_[--size_]; }
  void append_zeros(std::size_t count) {
    std::fill_n(room_for(count), count, T{});
    keep(count);
  }
  void drop_first(std::size_t count) {
    if (count > 0) std::copy(begin() + count, end(), begin());
    size_ -= count;
  }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }

 private:
  [[gnu::noinline]] void grow(std::size_t needed_bytes) {
    const std::size_t bytes = grown_size(bytes_, needed_bytes);
    items_ = static_cast<T*>(enlarge_block(budget_, items_, bytes_, bytes));
    bytes_ = bytes;
  }

  Budget& budget_;
  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace carom
