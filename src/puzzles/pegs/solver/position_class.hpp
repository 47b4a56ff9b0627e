// What no jump can change. Two positions are in one class if flipping the holes of some lines
// turns one into the other, and a game never leaves its class. On the usual boards there are 16.
//
// It is linear algebra over bits: the lines span a space, and a class is a coset of it. Once that
// space is in reduced echelon form, the pivot holes of a position fix all its other holes.
#pragma once

#include <array>

#include "puzzles/pegs/solver/lines.hpp"
#include "text/message.hpp"

namespace carom::pegs {

template <class Bits>
class PositionClasses {
 public:
  explicit PositionClasses(const LinesOf<Bits>& lines);

  Bits pivots() const { return pivots_; }
  // What changes with this pivot, and with no other.
  Bits tied_to(int pivot) const { return basis_[pivot]; }
  // The member of the class that has no peg in any pivot.
  Bits class_of(Bits pegs) const;

  // The holes where one peg is in the start's class.
  Bits possible_finishes() const;
  // No game ends with fewer pegs than this, if it ends with at least `at_least`.
  int fewest_pegs(int at_least = 1) const;
  // Why one peg cannot be left there, if it is not in the start's class.
  std::optional<Message> argument_against(Cell finish) const;

 private:
  const LinesOf<Bits>& lines_;
  std::array<Bits, 8 * sizeof(Bits)> basis_{};  // by pivot
  Bits pivots_ = 0;
};

}  // namespace carom::pegs
