// How beam searches choose the positions to go on with.
#pragma once

#include <cstdint>
#include <span>

#include "core/budget_allocator.hpp"
#include "puzzles/pegs/solver/lines.hpp"

namespace carom::pegs {

inline int squared_length(Cell step, Lattice lattice) {
  const int skew = lattice == Lattice::kTriangular ? 1 : 0;
  return step.row * step.row + step.col * step.col - skew * step.row * step.col;
}

// The squared distances of the pegs from their own centre, added up. A finish, if there is one,
// counts as a peg.
struct Scatter {
  std::int64_t times_count;  // which makes it a whole number
  int count;
};

template <class Bits>
Scatter scatter_of(const LinesOf<Bits>& lines, Bits pegs, Bits finish) {
  int count = 0;
  Cell sum;
  int squares = 0;
  const auto add = [&](int hole) {
    ++count;
    sum = sum + lines.cell_of(hole);
    squares += squared_length(lines.cell_of(hole), lines.lattice());
  };
  for_each_peg(pegs, add);
  for_each_peg(finish, add);
  return {std::int64_t{squares} * count - squared_length(sum, lines.lattice()), count};
}

// The same, rounded up and at most 1023.
int spread_of(const Lines& lines, Pegs pegs, Pegs finish);

// Chooses the positions of the lowest ranks, and the earlier of equals. By counting, not sorting:
// it is linear, and gives the same beam with any standard library.
class LowestRanks {
 public:
  // There are more ranks than `width`.
  LowestRanks(std::span<const std::uint16_t> ranks, std::size_t width);

  // The positions are those of the next ranks.
  void keep(BudgetVector<Pegs>& positions);

 private:
  std::span<const std::uint16_t> ranks_;
  int highest_ = 0;
  std::size_t room_for_highest_;
};

}  // namespace carom::pegs
