// Marble tilt, a cell at a time: every red marble has to drop, and no blue one may.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/grid.hpp"

namespace carom::tilt {

enum class Ground : std::uint8_t { kFloor, kWall, kHole };

struct Marble {
  Cell at;
  bool red = true;
  bool dropped = false;  // then `at` is the hole that took it

  bool operator==(const Marble&) const = default;
};

using Marbles = std::vector<Marble>;

struct Board {
  Grid<Ground> ground;  // the edge is a wall
  Marbles marbles;
  std::optional<int> limit;
};

// Rolls all the marbles together until none can move. They keep their order in the list.
Marbles tilted(const Board& board, Marbles marbles, Direction direction);

bool is_lost(const Marbles& marbles);
bool is_won(const Marbles& marbles);

}  // namespace carom::tilt
