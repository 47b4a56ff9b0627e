// Seeded random numbers that are the same on every platform. The standard engines are, but the
// standard distributions and std::shuffle differ between libraries.
#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

#include "core/hash.hpp"

namespace carom {

// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return mix(state_ += kGoldenRatio); }

  // Both ends included. The bias of the remainder is below 2^-32.
  int between(int low, int high) {
    assert(low <= high);
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
  }

  bool percent(int chance) { return between(0, 99) < chance; }

  template <class Container>
  auto pick(const Container& items) {
    return items[between(0, static_cast<int>(std::size(items)) - 1)];
  }

  template <class Container>
  void shuffle(Container& items) {
    for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
      std::swap(items[last], items[between(0, last)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace carom
