// Pegs as bits, one for each hole in reading order.
#pragma once

#include <bit>
#include <cstdint>

namespace carom::pegs {

using Pegs = std::uint64_t;
// For boards of 65 to 128 holes, which have only the beam search.
using WidePegs = __uint128_t;

template <class Bits = Pegs>
constexpr Bits peg_in(int hole) {
  return Bits{1} << hole;
}

inline Pegs low_word(WidePegs pegs) {
  return static_cast<Pegs>(pegs);
}
inline Pegs high_word(WidePegs pegs) {
  return static_cast<Pegs>(pegs >> 64);
}

// The standard library has these for one word only. The first two need a peg.
inline int first_hole(Pegs pegs) {
  return std::countr_zero(pegs);
}
inline int first_hole(WidePegs pegs) {
  return low_word(pegs) != 0 ? first_hole(low_word(pegs)) : 64 + first_hole(high_word(pegs));
}
inline int last_hole(Pegs pegs) {
  return 63 - std::countl_zero(pegs);
}
inline int last_hole(WidePegs pegs) {
  return high_word(pegs) != 0 ? 64 + last_hole(high_word(pegs)) : last_hole(low_word(pegs));
}
inline int pegs_in(Pegs pegs) {
  return std::popcount(pegs);
}
inline int pegs_in(WidePegs pegs) {
  return pegs_in(low_word(pegs)) + pegs_in(high_word(pegs));
}

template <class Bits, class Visit>
void for_each_peg(Bits pegs, Visit visit) {
  for (; pegs != 0; pegs &= pegs - 1) visit(first_hole(pegs));
}

}  // namespace carom::pegs
