#include "puzzles/pegs/rules.hpp"

#include <algorithm>
#include <array>

namespace carom::pegs {

std::string name_of(Jump jump) {
  return carom::name_of(jump.from) + '-' + carom::name_of(jump.to);
}

std::span<const Cell> steps_on(Lattice lattice) {
  static constexpr std::array<Cell, 6> kSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {1, 1}, {-1, -1}}};
  return std::span(kSteps).first(lattice == Lattice::kSquare ? 4 : 6);
}

Fault check(const Board& board, Jump jump, Lattice lattice) {
  if (board.value_or(jump.from, Place::kNoHole) != Place::kPeg) return Fault::kNoPeg;
  const auto leads_there = [&](Cell step) { return jump.from + step + step == jump.to; };
  if (std::ranges::none_of(steps_on(lattice), leads_there)) return Fault::kNotTwoAway;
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

std::vector<Jump> legal_jumps(const Board& board, Lattice lattice) {
  std::vector<Jump> jumps;
  for (const Cell from : board.find_all(Place::kPeg)) {
    for (const Cell step : steps_on(lattice)) {
      const Jump jump{from, from + step + step};
      if (check(board, jump, lattice) == Fault::kNone) jumps.push_back(jump);
    }
  }
  return jumps;
}

int count_pegs(const Board& board) {
  return static_cast<int>(std::ranges::count(board.values(), Place::kPeg));
}

bool may_end(const Game& game, const Board& board) {
  return !game.finish || (count_pegs(board) == 1 && board[*game.finish] == Place::kPeg);
}

std::vector<std::string> sweeps_of(const std::vector<Jump>& jumps) {
  std::vector<std::string> sweeps;
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    if (i == 0 || jumps[i].from != jumps[i - 1].to) sweeps.push_back(carom::name_of(jumps[i].from));
    sweeps.back() += '-' + carom::name_of(jumps[i].to);
  }
  return sweeps;
}

}  // namespace carom::pegs
