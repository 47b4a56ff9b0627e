#include <algorithm>

#include "puzzles/puyo/nazo_rules.hpp"
#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

std::string_view random_colors(Random& random) {
  const int count = random.between(2, 5);
  return kColors.substr(random.between(0, static_cast<int>(kColors.size()) - count), count);
}

char random_garbage(Random& random) {
  return random.percent(30) ? kHardGarbage : kGarbage;
}

Field random_field(Random& random) {
  const bool like_contest = random.percent(50);
  Field field(like_contest ? kVisibleRows : kAllRows, kWidth, kEmpty);
  const std::string_view colors = random_colors(random);
  const int filled_percent = random.percent(40) ? 100 : random.between(20, 95);
  for (const Cell cell : field.cells()) {
    if (!random.percent(filled_percent)) continue;
    field[cell] =
        !like_contest && random.percent(12) ? random_garbage(random) : random.pick(colors);
  }
  if (random.percent(80)) settle(field);
  return field;
}

// Low enough to be cleared, or high enough to get in a pair's way. Mostly nothing in it pops yet.
Field random_start(std::string_view colors, Random& random) {
  const Range heights = random.pick(std::array<Range, 4>{{{-2, 2}, {0, 3}, {0, 7}, {9, kAllRows}}});
  const int garbage_percent = random.pick(std::array{0, 15, 40});
  const bool may_pop = random.percent(10);
  Field field(kAllRows, kWidth, kEmpty);
  for (int col = 0; col < kWidth; ++col) {
    int height = random.between(heights.min, heights.max);
    if (col == kEntryColumn && random.percent(90)) height = std::min(height, kVisibleRows - 1);
    for (Cell cell{kAllRows - 1, col}; cell.row >= kAllRows - height; --cell.row) {
      field[cell] = random.percent(garbage_percent) ? random_garbage(random) : random.pick(colors);
      if (Field tried = field; !may_pop && !pop(tried).groups.empty()) field[cell] = kGarbage;
    }
  }
  return field;
}

std::vector<Step> random_steps(int pairs, std::string_view colors, Random& random) {
  std::vector<Step> steps;
  for (int i = 0; i <= pairs; ++i) {
    if (random.percent(12)) {
      const int least = random.between(0, 1);
      const int most = least + random.between(1, 2);
      for (int& count : steps.emplace_back().garbage) count = random.between(least, most);
    }
    if (i < pairs) steps.push_back({random.pick(colors), random.pick(colors)});
  }
  return steps;
}

// The highest reading of the goal in one game of random placements.
int reading_by_chance(const Game& game, Random& random) {
  Field field = game.field;
  History history;
  int highest = 0;
  for (const Step& step : game.steps) {
    const std::vector<Placement> placements = legal_placements(field, step);
    if (placements.empty()) break;
    drop(field, step, random.pick(placements));
    history.add(run_chain(field));
    for (const int value : readings(*game.goal, history)) highest = std::max(highest, value);
  }
  return highest;
}

Game random_record(Random& random) {
  const std::string_view colors = random_colors(random);
  std::vector<Step> steps = random_steps(random.between(1, 12), colors, random);
  for (Step& step : steps) {
    const Placement placement{random.between(0, kWidth - 1), random.pick(kDirections)};
    if (!step.is_pair() || random.percent(3)) continue;
    step.placed = placement.is_on_field() ? placement : Placement{placement.col};
  }
  return make_game(random_start(colors, random), std::move(steps));
}

}  // namespace

Game random_nazo(GoalKind goal_kind, int pairs, Random& random) {
  const std::string_view colors = random_colors(random).substr(0, 3);
  const auto one_color = static_cast<Target>(1 + kColors.find(colors.front()));
  const Target target = random.pick(
      std::array{Target::kAll, Target::kColored, Target::kAnyGarbage, one_color, one_color});
  const Field field = random_start(colors, random);
  const Goal goal = Goal{goal_kind, target, 0, random.percent(50)}.tidied();
  Game game = make_game(field, random_steps(pairs, colors, random), goal);
  // The best of a few games is often the most that the puyos allow, where a bound is tightest.
  for (int games = random.between(1, 12); games > 0; --games) {
    game.goal->number = std::max(game.goal->number, reading_by_chance(game, random));
  }
  if (game.goal->has_number() && random.percent(25)) ++game.goal->number;
  return game;
}

Game random_small(Random& random) {
  if (random.percent(55)) return make_game(random_field(random));
  if (random.percent(20)) return random_record(random);
  const auto goal_kind =
      static_cast<GoalKind>(random.between(0, static_cast<int>(GoalKind::kPuyosInTotal)));
  return random_nazo(goal_kind, random.between(1, 2), random);
}

}  // namespace carom::puyo
