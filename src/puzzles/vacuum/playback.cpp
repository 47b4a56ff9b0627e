#include "puzzles/vacuum/vacuum.hpp"

namespace carom::vacuum {
namespace {

class CleaningPlayback final : public Playback {
 public:
  explicit CleaningPlayback(const Room& room) : robot_(room), came_from_(room.start) {}

  std::int64_t advance(std::int64_t most) override {
    if (robot_.halted()) return 0;
    came_from_ = robot_.at();
    last_action_ = robot_.step();
    steps_played_ = 1;
    // A run of turns on the spot, or of reversing, is steady motion.
    const bool repeats = last_action_ == Action::kTurn || last_action_ == Action::kReverse;
    for (; repeats && steps_played_ < most && robot_.next_action() == last_action_;
         ++steps_played_) {
      robot_.step();
    }
    return steps_played_;
  }

  Message caption() const override {
    if (steps_played_ == 0) {
      return {"the robot starts on {} facing {}, and cleans that cell", robot_.at(),
              robot_.facing()};
    }
    switch (last_action_) {
      case Action::kTurn:
        return {"dirt is near, so it turns left {}to face {}, but the cell ahead is not dirty",
                steps_played_ == 1 ? Message() : Message("{} times ", steps_played_),
                robot_.facing()};
      case Action::kTurnAndClean:
        return {"dirt is near, so it turns left to face {}, steps to {} and cleans it",
                robot_.facing(), robot_.at()};
      case Action::kReverse:
        return {"no dirt is near, so it backs up {} to {}, still facing {}",
                counted(steps_played_, "{} cell", "{} cells"), robot_.at(), robot_.facing()};
      case Action::kHalt:
        break;
    }
    return {"no dirt is near and a wall is behind, so it stops on {}", robot_.at()};
  }

  Scene scene() const override {
    constexpr std::array kTiles{Tile::kDirt, Tile::kWall, Tile::kFloor};
    Scene scene(robot_.floor().map([&](Floor floor) { return kTiles[static_cast<int>(floor)]; }));
    scene.pieces.push_back(
        {.figure = Figure::kVacuum, .at = robot_.at(), .facing = robot_.facing()});
    if (came_from_ != robot_.at()) scene.trails.push_back({.path = {came_from_, robot_.at()}});
    scene.focus = robot_.at();
    scene.counters = {{"cleaned", robot_.cleaned()}};
    return scene;
  }

  Outcome outcome() const override { return {Ending::kFinished, robot_.cleaned()}; }

 private:
  Robot robot_;
  Cell came_from_;
  Action last_action_ = Action::kTurn;
  std::int64_t steps_played_ = 0;
};

}  // namespace

std::unique_ptr<Playback> play(const Room& room, const Moves& /*moves*/) {
  return std::make_unique<CleaningPlayback>(room);
}

}  // namespace carom::vacuum
