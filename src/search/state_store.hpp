// The states that a search has met, numbered in the order they were added. A state is a row of
// 16-bit words whose length is known only at run time, and is a multiple of four.
//
// Bytes per state: two a word, and 11 to 22 in the index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "core/growing_array.hpp"

namespace carom {

class StateStore {
 public:
  using State = std::span<const std::uint16_t>;
  using Number = std::uint32_t;

  static std::size_t width_for(std::size_t words) { return (words + 3) / 4 * 4; }

  StateStore(std::size_t width, Budget& budget);

  // A look-up has two halves, so that many can wait for memory at once. This gives the hash.
  std::uint32_t prepare(State state) const;
  // Its number, and whether it is new. Invalidates the states handed out before.
  std::pair<Number, bool> add(State state, std::uint32_t hash);
  std::optional<Number> find(State state) const;

  State operator[](Number number) const { return {&words_[number * width_], width_}; }

 private:
  struct Slot {
    std::uint32_t hash;  // spares most comparisons, and all rehashing
    Number number;       // plus one; 0 marks a free slot
  };

  std::size_t slot_for(State state, std::uint32_t hash) const;
  void grow_index();

  Budget& budget_;
  std::size_t width_;
  Number size_ = 0;
  GrowingArray<std::uint16_t> words_;
  ZeroedArray<Slot> index_;
};

}  // namespace carom
