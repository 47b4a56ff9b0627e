#include "puzzles/tetromino/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace carom::tetromino {
namespace {

int count_neighbours(Cell cell, const Placement& cells) {
  return static_cast<int>(std::ranges::count_if(cells, [cell](Cell other) {
    return std::abs(other.row - cell.row) + std::abs(other.col - cell.col) == 1;
  }));
}

int count_joins(const Placement& cells) {
  int ends = 0;
  for (const Cell cell : cells) ends += count_neighbours(cell, cells);
  return ends / 2;
}

}  // namespace

// A grid has no triangles, so three joins among four cells leave none of them out.
bool is_connected(const Placement& cells) {
  return count_joins(cells) >= 3;
}

char shape_letter(const Placement& cells) {
  if (count_joins(cells) == 4) return 'O';
  int straight_middles = 0;
  for (const Cell cell : cells) {
    if (count_neighbours(cell, cells) == 3) return 'T';
    const auto has = [&](Direction way) {
      return std::ranges::count(cells, neighbour(cell, way)) > 0;
    };
    if ((has(Direction::kUp) && has(Direction::kDown)) ||
        (has(Direction::kLeft) && has(Direction::kRight))) {
      ++straight_middles;
    }
  }
  return "SLI"[straight_middles];
}

std::int64_t sum_of(const Paper& paper, std::span<const Cell> cells) {
  std::int64_t sum = 0;
  for (const Cell cell : cells) sum += (*paper)[cell];
  return sum;
}

}  // namespace carom::tetromino
