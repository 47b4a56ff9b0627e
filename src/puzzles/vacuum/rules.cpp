#include "puzzles/vacuum/rules.hpp"

#include <algorithm>

namespace carom::vacuum {

Robot::Robot(const Room& room) : floor_(room.floor), at_(room.start), facing_(room.facing) {
  clean();
}

Action Robot::next_action() const {
  const bool sees_dirt = std::ranges::any_of(
      kDirections, [this](Direction direction) { return look(direction) == Floor::kDirty; });
  if (sees_dirt) {
    return look(turned_left(facing_)) == Floor::kDirty ? Action::kTurnAndClean : Action::kTurn;
  }
  return look(opposite(facing_)) == Floor::kWall ? Action::kHalt : Action::kReverse;
}

Action Robot::step() {
  const Action action = next_action();
  switch (action) {
    case Action::kTurn:
      facing_ = turned_left(facing_);
      break;
    case Action::kTurnAndClean:
      facing_ = turned_left(facing_);
      at_ = neighbour(at_, facing_);
      clean();
      break;
    case Action::kReverse:
      at_ = neighbour(at_, opposite(facing_));
      break;
    case Action::kHalt:
      halted_ = true;
      break;
  }
  return action;
}

Floor Robot::look(Direction direction) const {
  return floor_.value_or(neighbour(at_, direction), Floor::kWall);
}

void Robot::clean() {
  floor_[at_] = Floor::kClean;
  ++cleaned_;
}

}  // namespace carom::vacuum
