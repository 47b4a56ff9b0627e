#include "puzzles/pegs/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace carom::pegs {

std::string name_of(Jump jump) {
  return carom::name_of(jump.from) + '-' + carom::name_of(jump.to);
}

Fault check(const Board& board, Jump jump) {
  if (board.value_or(jump.from, Place::kNoHole) != Place::kPeg) return Fault::kNoPeg;
  const int rows = std::abs(jump.to.row - jump.from.row);
  const int cols = std::abs(jump.to.col - jump.from.col);
  if (std::min(rows, cols) != 0 || std::max(rows, cols) != 2) return Fault::kNotTwoAway;
  const Place landing = board.value_or(jump.to, Place::kNoHole);
  if (landing == Place::kNoHole) return Fault::kNoHole;
  if (landing == Place::kPeg) return Fault::kOccupied;
  return board[jump.over()] == Place::kPeg ? Fault::kNone : Fault::kNothingToTake;
}

void apply(Board& board, Jump jump) {
  board[jump.from] = Place::kEmpty;
  board[jump.over()] = Place::kEmpty;
  board[jump.to] = Place::kPeg;
}

std::vector<Jump> legal_jumps(const Board& board) {
  std::vector<Jump> jumps;
  for (const Cell from : board.find_all(Place::kPeg)) {
    for (const Direction direction : kDirections) {
      const Jump jump{from, neighbour(neighbour(from, direction), direction)};
      if (check(board, jump) == Fault::kNone) jumps.push_back(jump);
    }
  }
  return jumps;
}

int count_pegs(const Board& board) {
  return static_cast<int>(std::ranges::count(board.values(), Place::kPeg));
}

}  // namespace carom::pegs
