// The states that a search has met, numbered in the order they were added, so that the store is
// also the queue of a breadth-first search. A state is a row of 16-bit words whose length is known
// only at run time.
//
// Bytes per state: two a word, and 11 to 22 in the index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/budget_allocator.hpp"

namespace carom {

class StateStore {
 public:
  using State = std::span<const std::uint16_t>;

  StateStore(std::size_t words_per_state, Budget& budget);

  // Whether the state is new. Invalidates the states handed out before.
  bool add(State state);

  State operator[](std::size_t number) const { return {&words_[number * width_], width_}; }
  std::size_t size() const { return size_; }

 private:
  struct Slot {
    std::uint32_t hash;    // spares most comparisons, and all rehashing
    std::uint32_t number;  // plus one; 0 marks a free slot
  };

  void grow_index();

  Budget& budget_;
  std::size_t width_;
  std::size_t size_ = 0;
  BudgetVector<std::uint16_t> words_;
  ZeroedArray<Slot> index_;
};

}  // namespace carom
