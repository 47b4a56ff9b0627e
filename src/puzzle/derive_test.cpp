// What is derived for rules that none of the catalog's puzzles has.

#include "puzzle/derive.hpp"

#include <gmock/gmock.h>

#include "puzzle/solve.hpp"

namespace carom::derive_test {
namespace {

// Up adds two and right adds one, until the sum is reached. Left takes one away.
template <Objective Aim, bool GoesBack>
class Climb {
 public:
  using Setup = std::int64_t;
  using Move = Direction;
  static constexpr Objective kObjective = Aim;

  explicit Climb(const Setup& sum) : left_(sum) {}

  std::vector<Direction> moves() const {
    std::vector<Direction> ways;
    if (left_ >= 1) ways.push_back(Direction::kRight);
    if (left_ >= 2) ways.push_back(Direction::kUp);
    if (GoesBack && left_ == 1) ways.push_back(Direction::kLeft);
    return ways;
  }
  void apply(Direction way) {
    const int taken = way == Direction::kUp ? 2 : 1;
    left_ += way == Direction::kLeft ? 1 : -taken;
    ++made_;
  }
  std::int64_t key() const { return left_; }
  std::optional<Answer> answer() const { return answer_if(left_ == 0, made_); }
  Message caption() const { return {"{}", left_}; }
  Scene scene() const { return Scene(Grid<Tile>(1, 1, Tile::kFloor)); }

 private:
  std::int64_t left_;
  int made_ = 0;
};

TEST(Derive, ThePlainSolverCountsWhereTheFastOneOnlySolves) {
  auto climb = derive<Climb<Objective::kShortest, false>>({.name = "climb", .asks = {Ask::kAll}});
  climb.solver.solve = +[](const std::int64_t& /*sum*/, Budget& /*budget*/) {
    return Result::solved(3, {"up", "right", "up"});
  };
  const InstancePtr five = make_instance(climb, std::int64_t{5}, 0);
  EXPECT_THAT(solve(*five).moves, testing::ElementsAre("up", "right", "up"));
  const Result all = solve(*five, {}, {Ask::kAll, 10});
  EXPECT_EQ(all.solution_count, Count(3));
  EXPECT_EQ(all.solutions.size(), 3);
}

TEST(Derive, OnlyAShortestWayMayGoRoundInCircles) {
  const auto shortest = derive<Climb<Objective::kShortest, true>>({.name = "climb"});
  EXPECT_EQ(solve(*make_instance(shortest, std::int64_t{5}, 0)).number(), 3);
  const auto highest = derive<Climb<Objective::kHighest, true>>({.name = "climb"});
  EXPECT_THROW(solve(*make_instance(highest, std::int64_t{5}, 0)), std::logic_error);
}

}  // namespace
}  // namespace carom::derive_test
