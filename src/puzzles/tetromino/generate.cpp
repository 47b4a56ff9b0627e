#include "puzzles/tetromino/tetromino.hpp"

namespace carom::tetromino {

Paper random_small(Random& random) {
  const int rows = random.between(1, 6);
  const int cols = random.between(rows == 1 ? 4 : 2, random.percent(75) ? 6 : 24);
  auto paper = std::make_shared<Grid<std::int32_t>>(rows, cols);
  // On both sides of each point where the solver needs wider lanes.
  constexpr std::array kLargest{3,      1000,        1000,        8191,
                                12'000, 536'870'911, 700'000'000, 2'000'000'000};
  const int largest = random.pick(kLargest);
  const int smallest = random.percent(30) ? -largest : largest / 2;
  for (const Cell cell : paper->cells()) (*paper)[cell] = random.between(smallest, largest);
  return paper;
}

}  // namespace carom::tetromino
