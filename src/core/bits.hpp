// 128-bit words, which hold a whole cube or Puyo field.
#pragma once

#include <bit>
#include <cstdint>

namespace carom {

using Bits128 = __uint128_t;

constexpr Bits128 bit128(int index) {
  return Bits128{1} << index;
}
constexpr Bits128 lowest_bit(Bits128 bits) {
  return bits & (~bits + 1);
}

constexpr int count_bits(Bits128 bits) {
  return std::popcount(static_cast<std::uint64_t>(bits)) +
         std::popcount(static_cast<std::uint64_t>(bits >> 64));
}

}  // namespace carom
