#include "puzzles/ricochet/census/round_dealer.hpp"

#include <algorithm>

#include "puzzles/ricochet/quadrants.hpp"

namespace carom::ricochet {
namespace {

// One side of each of the four cards, without the sides that have deflectors.
Round random_boxed_board(Random& random) {
  Quadrants quadrants{0, 1, 2, 3};
  for (int& quadrant : quadrants) quadrant += 4 * random.between(0, 2);
  random.shuffle(quadrants);
  return boxed_board(quadrants);
}

// Where the boxed game has its targets: at a wall on each axis, away from the rim.
bool is_nook(const Round& round, Cell cell) {
  const auto is_walled = [&](Direction way) {
    return round.walls.contains(neighbour(cell, way)) && !round.is_open(cell, way);
  };
  return is_start_cell(round, cell) && (is_walled(Direction::kUp) || is_walled(Direction::kDown)) &&
         (is_walled(Direction::kLeft) || is_walled(Direction::kRight));
}

}  // namespace

RoundDealer::RoundDealer(const DesignGoal& wanted, Random& random)
    : random_(random),
      settings_(wanted.settings),
      size_(read_size_setting(settings_, 3, kMaxSide)),
      deflectors_(read_number_setting(settings_, "--deflectors", 0, 32).value_or(0)) {
  if (wanted.given.has_value()) board_ = std::any_cast<Round>(wanted.given);
  const auto quadrants = settings_.find("--quadrants");
  if (board_ && quadrants != settings_.end()) fail_two_boards("--quadrants");
  if (board_) {
    for (const Robot& robot : board_->robots) colors_.push_back(robot.color);
  } else {
    colors_ = {0, 1, 2, 3};
  }
  if (quadrants != settings_.end())
    board_ =
        configure(std::nullopt, {*quadrants, {"--robots", "red:r0c0"}, {"--goal", "any:r0c1"}});
  if (board_ && size_) fail_two_boards(kSizeSetting.flag);

  if (!robots_stay() || settings_.at("--robots").find(':') != std::string::npos) return;
  colors_.resize(read_number_setting(settings_, "--robots", 1, kMaxRobots).value());
  for (Color color = 0; color < std::ssize(colors_); ++color) colors_[color] = color;
  settings_.erase("--robots");
}

Round RoundDealer::fresh() {
  Round round = bare_board();
  round.limit.reset();
  round.goal_robot.reset();
  round.robots.clear();
  if (robots_stay()) {
    round = configure(round, {*settings_.find("--robots")});
  } else {
    for (const Color color : colors_) round.robots.push_back({color, free_cell(round)});
  }
  choose_goal(round);
  round = configure(round, settings_);
  for (Robot& robot : round.robots) {
    if (robot.start == round.goal && !robots_stay()) robot.start = free_cell(round);
  }
  for (int left = deflectors_; left > 0; --left)
    round.deflectors.push_back({free_cell(round), random_.percent(50), random_.pick(colors_)});
  return round;
}

Round RoundDealer::varied(Round round) {
  const int robot = random_.between(0, static_cast<int>(round.robots.size()) - 1);
  if (size_ && random_.percent(40)) {
    const Cell cell = free_cell(round);
    for (const Direction way : kDirections) {
      if (round.walls.contains(neighbour(cell, way)))
        round.walls[neighbour(cell, way)] &= ~side(opposite(way));
    }
    if (std::exchange(round.walls[cell], 0) == 0) add_corner(round, cell);
  } else if (deflectors_ > 0 && random_.percent(20)) {
    round.deflectors.end()[-random_.between(1, deflectors_)].at = free_cell(round);
  } else if (robots_stay()) {
    return fresh();
  } else {
    round.robots[robot].start = free_cell(round);
  }
  return round;
}

Round RoundDealer::bare_board() {
  constexpr int kCellsForACorner = 12;  // about as in the boxed game
  if (board_) return *board_;
  if (!size_) return random_boxed_board(random_);
  Round round(size_->row, size_->col);
  for (int left = 1 + round.walls.size() / kCellsForACorner; left > 0; --left)
    add_corner(round, free_cell(round));
  return round;
}

void RoundDealer::choose_goal(Round& round) {
  round.goal_robot = random_.pick(round.robots).color;
  if (const auto quadrants = quadrants_of(round)) {
    std::vector<Target> targets = targets_on(*quadrants);
    std::erase_if(targets, [&](const Target& target) {
      return target.color != round.goal_robot || !is_start_cell(round, target.at);
    });
    if (!targets.empty()) {
      round.goal = random_.pick(targets).at;
      return;
    }
  }
  Region nooks;
  for (const Cell cell : round.walls.cells()) {
    if (is_nook(round, cell)) nooks.push_back(cell);
  }
  round.goal = nooks.empty() || random_.percent(10) ? free_cell(round) : random_.pick(nooks);
}

Cell RoundDealer::free_cell(const Round& round) {
  const auto is_free = [&](Cell cell) {
    return is_start_cell(round, cell) && cell != round.goal &&
           std::ranges::count(round.robots, cell, &Robot::start) == 0;
  };
  Region cells;
  for (const Cell cell : round.walls.cells()) {
    if (is_free(cell)) cells.push_back(cell);
  }
  if (cells.empty()) fail_no_room();
  return random_.pick(cells);
}

void RoundDealer::add_corner(Round& round, Cell cell) {
  const int first = random_.between(0, 3);
  for (const Direction way : {kDirections[first], kDirections[(first + 1) % 4]}) {
    if (round.walls.contains(neighbour(cell, way))) round.add_wall(cell, way);
  }
}

}  // namespace carom::ricochet
