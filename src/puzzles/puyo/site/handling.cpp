#include <algorithm>

#include "puzzles/puyo/field_scene.hpp"
#include "puzzles/puyo/nazo_rules.hpp"
#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

Editor editor(const Game& /*game*/) {
  Editor made{"Paint the field. Pairs and a goal are in the text."};
  for (const char color : kColors) {
    made.tools.push_back({{color},
                          color_name(color),
                          Grip::kPaint,
                          icon_of(Tile::kFloor, Figure::kPuyo, team_of(color))});
  }
  made.tools.insert(
      made.tools.end(),
      {{{kGarbage}, "Garbage", Grip::kPaint, icon_of(Tile::kFloor, Figure::kGarbage)},
       {{kHardGarbage}, "Hard garbage", Grip::kPaint, icon_of(Tile::kFloor, Figure::kHardGarbage)},
       {{kEmpty}, "Empty", Grip::kPaint, icon_of(Tile::kFloor)}});
  return made;
}

void edit(Game& game, const Stroke& stroke) {
  if (game.field.contains(stroke.at)) game.field[stroke.at] = stroke.tool.front();
}

// A goal may depend on what popped earlier, so this solves from the start, with the moves fixed.
Result any_way_after(Game game, const Moves& made, Budget& budget) {
  auto move = made.begin();
  for (Step& step : game.steps) {
    if (!step.is_pair() || move == made.end()) continue;
    step.placed = parse_placement(*move++);
    step.is_fixed = true;
  }
  Result result = solve(game, budget);
  if (result.moves.size() < made.size()) return Result::unsolvable();
  result.moves.erase(result.moves.begin(), result.moves.begin() + std::ssize(made));
  return result;
}

// A goal can be met with pairs to spare, and a hint says how few it takes.
Result solve_after(const Game& game, const Moves& made, Budget& budget) {
  Game shorter{game.field, {}, game.goal};
  for (std::size_t count = 1; count < game.steps.size(); ++count) {
    shorter.steps.push_back(game.steps[count - 1]);
    if (count <= made.size()) continue;
    if (Result result = any_way_after(shorter, made, budget); result.answer) return result;
  }
  return any_way_after(game, made, budget);
}

// Takes pairs off the top of a chain, for the player to put back.
Game deal(Difficulty difficulty, Random& random, Budget& budget) {
  const int level = static_cast<int>(difficulty);
  const int chain = 2 + level * 3 / 2;
  while (true) {
    budget.spend(100);
    Field field = design({chain}, random, budget).field;
    std::string taken;
    for (int tries = 0; tries < 50 && std::ssize(taken) < 2 * (level + 2); ++tries) {
      Cell top{0, random.between(0, kWidth - 1)};
      while (field.value_or(top, kGarbage) == kEmpty) ++top.row;
      if (is_colored(field.value_or(top, kEmpty))) taken += std::exchange(field[top], kEmpty);
    }
    if (Field tried = field; !pop(tried).groups.empty()) continue;
    std::vector<Step> steps;
    for (std::size_t i = taken.size(); i >= 2; i -= 2)
      steps.push_back({taken[i - 1], taken[i - 2]});
    Game game = make_game(field, steps, Goal{GoalKind::kChain, Target::kAll, chain});
    const Result all = answer(game, {Ask::kAll, 10}, budget);
    const auto needs_all = [&](const Moves& moves) { return moves.size() == steps.size(); };
    if (all.answer && all.solutions.size() < 10 && std::ranges::all_of(all.solutions, needs_all))
      return game;
  }
}

}  // namespace

Handling handling() {
  return {editor, edit, solve_after, deal};
}

}  // namespace carom::puyo
