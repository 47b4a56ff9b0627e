#include "puzzles/snake/snake.hpp"

namespace carom::snake {

Level random_small(Random& random) {
  const int size = random.between(1, 8);
  Level level{Grid<bool>(size, size)};
  const int apple_percent = random.between(0, 50);
  for (const Cell cell : level.apples.cells()) level.apples[cell] = random.percent(apple_percent);

  // Turns at random would end most games on a wall in seconds, so these steer away from it.
  Cell head{0, 0};
  Direction heading = Direction::kRight;
  const int seconds = random.between(0, 60);
  for (int second = 1; second <= seconds; ++second) {
    head = neighbour(head, heading);
    if (level.apples.contains(neighbour(head, heading)) && random.percent(70)) continue;
    bool left = random.percent(50);
    const auto after_turn = [&] { return left ? turned_left(heading) : turned_right(heading); };
    if (!level.apples.contains(neighbour(head, after_turn()))) left = !left;
    heading = after_turn();
    level.turns.push_back({second, left});
  }
  return level;
}

}  // namespace carom::snake
