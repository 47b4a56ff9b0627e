// A board of any shape as bits, one for each hole in reading order, and its lines of three holes.
// A jump either way along a line flips the same three bits.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/pegs/rules.hpp"
#include "puzzles/pegs/solver/peg_bits.hpp"

namespace carom::pegs {

// What the holes hold, as one bit for each of them with no gaps; and back again.
inline std::uint64_t packed(Pegs pegs, Pegs holes) {
  std::uint64_t bits = 0;
  for_each_peg(pegs & holes,
               [&](int hole) { bits |= peg_in(std::popcount(holes & (peg_in(hole) - 1))); });
  return bits;
}

inline Pegs unpacked(std::uint64_t bits, Pegs holes) {
  Pegs pegs = 0;
  for_each_peg(holes, [&](int hole) { pegs |= (std::exchange(bits, bits >> 1) & 1) << hole; });
  return pegs;
}

struct Line {
  int first;
  int middle;
  int last;

  template <class Bits = Pegs>
  Bits holes() const {
    return peg_in<Bits>(first) | peg_in<Bits>(middle) | peg_in<Bits>(last);
  }
};

template <class Bits>
class LinesOf {
 public:
  static constexpr int kNoHole = -1;

  explicit LinesOf(const Game& game);

  const std::vector<Line>& all() const { return lines_; }
  Lattice lattice() const { return lattice_; }
  int hole_count() const { return static_cast<int>(holes_.size()); }
  Cell cell_of(int hole) const { return holes_[hole]; }
  int hole_at(Cell cell) const { return numbers_.value_or(cell, kNoHole); }
  Bits start() const { return start_; }
  Bits full() const { return ~Bits{0} >> (8 * sizeof(Bits) - hole_count()); }

  // Calls `visit(from, to, after)` for each legal jump.
  template <class Visit>
  void for_each_jump(Bits pegs, Visit visit) const {
    for (const Line& line : lines_) {
      const Bits holes = line.holes<Bits>();
      const Bits missing = holes & ~pegs;
      if (missing == peg_in<Bits>(line.last)) visit(line.first, line.last, pegs ^ holes);
      if (missing == peg_in<Bits>(line.first)) visit(line.last, line.first, pegs ^ holes);
    }
  }

  Jump jump_between(Bits before, Bits after) const;

 private:
  Lattice lattice_;
  Grid<int> numbers_;
  std::vector<Cell> holes_;
  std::vector<Line> lines_;
  Bits start_ = 0;
};

using Lines = LinesOf<Pegs>;

}  // namespace carom::pegs
