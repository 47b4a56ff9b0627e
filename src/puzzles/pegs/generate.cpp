#include "puzzles/pegs/pegs.hpp"

namespace carom::pegs {

Game random_small(Random& random) {
  const int rows = random.between(1, 8);
  Board board(rows, random.between(1, 8), Place::kEmpty);
  const int gap_percent = random.percent(50) ? 0 : random.between(0, 25);
  for (const Cell cell : board.cells()) {
    if (random.percent(gap_percent)) board[cell] = Place::kNoHole;
  }
  // A random walk keeps the pegs close enough to jump.
  Cell cell = board.cell_at(random.between(0, board.size() - 1));
  board[cell] = Place::kEmpty;
  const int wanted = random.between(0, 12);
  for (int steps = 0; steps < 100 && count_pegs(board) < wanted; ++steps) {
    if (board[cell] == Place::kEmpty && random.percent(70)) board[cell] = Place::kPeg;
    const Cell next = neighbour(cell, random.pick(kDirections));
    if (board.contains(next)) cell = next;
  }
  Game game{board, random.percent(25) ? Lattice::kTriangular : Lattice::kSquare};
  if (random.percent(25)) {
    // Where a random game ends, so that the finish is often possible.
    for (std::vector<Jump> jumps; !(jumps = legal_jumps(board, game.lattice)).empty();)
      apply(board, random.pick(jumps));
    if (count_pegs(board) > 0) game.finish = random.pick(board.find_all(Place::kPeg));
  }
  return game;
}

}  // namespace carom::pegs
