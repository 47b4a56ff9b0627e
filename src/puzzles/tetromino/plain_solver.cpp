#include <algorithm>

#include "puzzles/tetromino/tetromino.hpp"

namespace carom::tetromino {
namespace {

// Grows every connected set of four cells, with no table of shapes to get wrong.
struct Growth {
  const Paper& paper;
  Budget& budget;
  std::vector<Cell> cells;
  std::vector<Cell> best;

  void add(Cell cell) {
    if (!paper->contains(cell) || std::ranges::count(cells, cell) > 0) return;
    budget.spend();
    cells.push_back(cell);
    if (cells.size() < kPieceCells) {
      for (const Cell from : std::vector(cells)) {
        for (const Direction direction : kDirections) add(neighbour(from, direction));
      }
    } else if (best.empty() || sum_of(paper, cells) > sum_of(paper, best)) {
      best = cells;
    }
    cells.pop_back();
  }
};

}  // namespace

Result solve_plainly(const Paper& paper, Budget& budget) {
  Growth growth{paper, budget};
  for (const Cell cell : paper->cells()) growth.add(cell);
  return Result::solved(sum_of(paper, growth.best), names_of(growth.best));
}

}  // namespace carom::tetromino
