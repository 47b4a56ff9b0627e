#include <gmock/gmock.h>

#include "puzzles/puyo/field_in_play.hpp"
#include "puzzles/puyo/puyo.hpp"
#include "puzzles/puyo/solver/bit_score.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

std::string designed_field(const DesignGoal& wanted, int seed) {
  const KindPtr puyo_kind = puyo::kind();
  Random random(seed);
  Budget budget;
  return Value(puyo_kind->design(wanted, random, budget)->json_members()).json();
}

TEST(PuyoDesign, FixedPairsLeaveThePlainSolutions) {
  int solvable = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    puyo::Game game = puyo::random_nazo(static_cast<puyo::GoalKind>(seed % 9), 3, random);
    for (puyo::Step& step : game.steps) {
      const puyo::Placement placement{random.between(1, 4), random.pick(kDirections)};
      step.is_fixed = step.is_pair() && (&step != &game.steps.back() || random.percent(20));
      if (step.is_fixed) step.placed = placement;
    }
    const Case read = read_one("puyo", Value(puyo::write_json(game)).json());
    Budget budget;
    const Result plain = read.instance->run_plain_solver(budget, {Ask::kAll, 50});
    EXPECT_EQ(read.instance->run_solver(budget, {Ask::kAll, 50}).solutions, plain.solutions)
        << read.json();
    solvable += plain.answer ? 1 : 0;
  }
  EXPECT_GT(solvable, 10);
}

TEST(PuyoDesign, MakesASettledFieldForEveryLength) {
  for (int length = 0; length <= puyo::kLongestChain; ++length) {
    const std::string text = designed_field({length}, length);
    EXPECT_EQ(solved("puyo", text).number(), length);
    EXPECT_THAT(warnings_in("puyo", text), testing::IsEmpty());
    EXPECT_EQ(read_one("puyo", text).instance->contest_input().has_value(), length <= 18);
  }
}

TEST(PuyoDesign, TheSeedDecidesTheField) {
  for (const int length : {0, 1, 12}) {
    std::set<std::string> fields;
    for (int seed = 0; seed < 10; ++seed) fields.insert(designed_field({length}, seed));
    fields.insert(designed_field({length}, 0));
    EXPECT_EQ(fields.size(), 10);
  }
}

TEST(PuyoDesign, RefusesWhatCannotExist) {
  EXPECT_THROW(designed_field({20}, 1), BadInput);
  EXPECT_THROW(designed_field({-1}, 1), BadInput);
  EXPECT_THROW(designed_field({.moves = 3, .unique = true}, 1), BadInput);
}

TEST(PuyoTotals, EqualThePlainRules) {
  for (int seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const puyo::Game game{puyo::random_small(random).field};
    Budget budget;
    const Result plain = solve_plainly(start_state<puyo::FieldInPlay>(game), {}, budget);
    const puyo::ChainTotal total = puyo::chain_total(puyo::BitField(game.field));
    EXPECT_EQ(total.length, plain.number()) << seed;
    EXPECT_EQ(std::to_string(total.score), detail_of(plain, "score")) << seed;
  }
}

}  // namespace
}  // namespace carom::test
