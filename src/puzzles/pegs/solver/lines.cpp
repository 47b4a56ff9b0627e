#include "puzzles/pegs/solver/lines.hpp"

namespace carom::pegs {

template <class Bits>
LinesOf<Bits>::LinesOf(const Game& game)
    : lattice_(game.lattice), numbers_(game.board.rows(), game.board.cols(), kNoHole) {
  holes_.reserve(64);
  for (const Cell cell : game.board.cells()) {
    if (game.board[cell] == Place::kNoHole) continue;
    numbers_[cell] = hole_count();
    if (game.board[cell] == Place::kPeg) start_ |= peg_in<Bits>(hole_count());
    holes_.push_back(cell);
  }
  lines_.reserve(3 * holes_.size());
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
    if (step == Cell{1, 1} && lattice_ == Lattice::kSquare) continue;
    for (const Cell first : holes_) {
      const Line line{hole_at(first), hole_at(first + step), hole_at(first + step + step)};
      if (line.middle != kNoHole && line.last != kNoHole) lines_.push_back(line);
    }
  }
}

template <class Bits>
Jump LinesOf<Bits>::jump_between(Bits before, Bits after) const {
  const int landing = first_hole(after & ~before);
  const Bits vacated = before & ~after;
  // The taken peg lies between the other two in reading order.
  const int first = first_hole(vacated);
  const int from = first < landing ? first : last_hole(vacated);
  return {holes_[from], holes_[landing]};
}

template class LinesOf<Pegs>;
template class LinesOf<WidePegs>;

}  // namespace carom::pegs
