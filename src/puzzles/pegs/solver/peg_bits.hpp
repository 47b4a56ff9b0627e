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

// The standard library has these for one word only. The first two need a peg.
inline int first_hole(Pegs pegs) {
  return std::countr_zero(pegs);
}
inline int first_hole(WidePegs pegs) {
  return Pegs(pegs) != 0 ? first_hole(Pegs(pegs)) : 64 + first_hole(Pegs(pegs >> 64));
}
inline int last_hole(Pegs pegs) {
  return 63 - std::countl_zero(pegs);
}
inline int last_hole(WidePegs pegs) {
  return pegs >> 64 != 0 ? 64 + last_hole(Pegs(pegs >> 64)) : last_hole(Pegs(pegs));
}
inline int pegs_in(Pegs pegs) {
  return std::popcount(pegs);
}
inline int pegs_in(WidePegs pegs) {
  return pegs_in(Pegs(pegs)) + pegs_in(Pegs(pegs >> 64));
}

template <class Bits, class Visit>
void for_each_peg(Bits pegs, Visit visit) {
  for (; pegs != 0; pegs &= pegs - 1) visit(first_hole(pegs));
}

}  // namespace carom::pegs
