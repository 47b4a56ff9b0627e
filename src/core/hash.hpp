// Hashes only choose where to look in a table. Keys are always compared in full.
#pragma once

#include <cstdint>

namespace carom {

inline constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

template <class Range>
constexpr std::uint64_t hash_of(const Range& integers) {
  std::uint64_t hash = 0;
  for (const auto value : integers)
    hash = (hash + static_cast<std::uint64_t>(value)) * kGoldenRatio;
  return mix(hash);
}

}  // namespace carom
