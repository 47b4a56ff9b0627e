// A robot vacuum that turns left towards dirt, and backs up where it sees none.
#pragma once

#include <cstdint>

#include "core/grid.hpp"

namespace carom::vacuum {

enum class Floor : std::uint8_t { kDirty, kWall, kClean };

struct Room {
  Grid<Floor> floor;  // dirty or wall; the edge is a wall
  Cell start;
  Direction facing = Direction::kUp;
};

enum class Action : std::uint8_t { kTurn, kTurnAndClean, kReverse, kHalt };

class Robot {
 public:
  // It cleans the cell that it starts on.
  explicit Robot(const Room& room);

  Action next_action() const;
  Action step();

  const Grid<Floor>& floor() const { return floor_; }
  Cell at() const { return at_; }
  Direction facing() const { return facing_; }
  std::int64_t cleaned() const { return cleaned_; }
  bool halted() const { return halted_; }

 private:
  Floor look(Direction direction) const;
  void clean();

  Grid<Floor> floor_;
  Cell at_;
  Direction facing_;
  std::int64_t cleaned_ = 0;
  bool halted_ = false;
};

}  // namespace carom::vacuum
