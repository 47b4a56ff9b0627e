#include "puzzles/tilt/rules.hpp"

#include <algorithm>

namespace carom::tilt {

Marbles tilted(const Board& board, Marbles marbles, Direction direction) {
  Grid<bool> taken(board.ground.rows(), board.ground.cols());
  for (const Marble& marble : marbles) taken[marble.at] = !marble.dropped;
  for (bool moved = true; moved;) {
    moved = false;
    for (Marble& marble : marbles) {
      const Cell next = neighbour(marble.at, direction);
      const Ground ahead = board.ground.value_or(next, Ground::kWall);
      if (marble.dropped || ahead == Ground::kWall || taken[next]) continue;
      taken[marble.at] = false;
      marble.at = next;
      marble.dropped = ahead == Ground::kHole;
      taken[next] = !marble.dropped;  // a marble does not plug the hole
      moved = true;
    }
  }
  return marbles;
}

bool is_lost(const Marbles& marbles) {
  return std::ranges::any_of(marbles, [](const Marble& m) { return !m.red && m.dropped; });
}

bool is_won(const Marbles& marbles) {
  return std::ranges::all_of(marbles, [](const Marble& m) { return m.red == m.dropped; });
}

}  // namespace carom::tilt
