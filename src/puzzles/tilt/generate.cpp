#include <algorithm>

#include "puzzles/tilt/tilt.hpp"

namespace carom::tilt {

Board random_small(Random& random) {
  const int rows = random.between(1, 9);
  const int cols = random.between(rows == 1 ? 2 : 1, 9);
  Board board{Grid<Ground>(rows, cols)};
  std::vector<Cell> cells = board.ground.find_all(Ground::kFloor);
  random.shuffle(cells);

  const int more_holes = random.percent(25) ? 1 : 0;
  const int more_marbles = random.between(0, 4);
  const int wall_percent = random.between(5, 30);
  for (int i = 0; i < std::ssize(cells); ++i) {
    if (i == 0 || (i == 2 && more_holes > 0)) {
      board.ground[cells[i]] = Ground::kHole;
    } else if (i <= 1 + more_holes + more_marbles) {
      board.marbles.push_back({cells[i], i == 1 || random.percent(40)});
    } else if (random.percent(wall_percent)) {
      board.ground[cells[i]] = Ground::kWall;
    }
  }
  if (random.percent(50)) board.limit = kContestLimit;
  return board;
}

}  // namespace carom::tilt
