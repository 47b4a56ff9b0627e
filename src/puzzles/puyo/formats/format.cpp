#include <algorithm>

#include "puzzles/puyo/puyo.hpp"
#include "text/strings.hpp"

namespace carom::puyo {
namespace {

constexpr Quantity kGarbageInColumn{"the garbage for a column", {0, kAllRows}};
constexpr Quantity kGoalNumber{"the goal's number", {0, kMostInGoal}};

const Grid<char>& checked_rows(const LocatedGrid& text, Warnings& warnings) {
  if (const auto cell = floating_puyo(text.grid())) warnings.add(text.offset(*cell), kNotSettled);
  return text.grid();
}

Step read_json_pair(const JsonNode& node) {
  constexpr const char* kPair = "a pair as two of the letters RGBYP, the pivot first";
  const std::string_view letters = node.text(kPair);
  if (letters.size() != 2 || letters.find_first_not_of(kColors) != std::string_view::npos)
    node.fail(kPair);
  return {letters[0], letters[1]};
}

Step read_json_step(const JsonNode& node) {
  if (node.type() != JsonDocument::Type::kObject) return read_json_pair(node);
  if (const auto garbage = node.optional("garbage")) {
    Step step;
    std::ranges::transform(garbage->items(kCols), step.garbage.begin(), [](const JsonNode& count) {
      return count.small_integer(kGarbageInColumn);
    });
    return step;
  }
  Step step = read_json_pair(node.required("pair"));
  if (const auto placed = node.optional("placed")) {
    step.placed = parse_placement(placed->text(kPlacementForm));
    if (!step.placed) placed->fail(kPlacementForm);
    if (!step.placed->is_on_field()) placed->fail("a placement with both puyos in the field");
    const auto fixed = node.optional("fixed");
    step.is_fixed = fixed && fixed->boolean();
  }
  return step;
}

Goal read_json_goal(const JsonNode& node) {
  Goal goal{static_cast<GoalKind>(node.required("kind").choice(kGoalKindNames))};
  if (const auto color = goal.has_target() ? node.optional("color") : std::nullopt) {
    goal.target = static_cast<Target>(color->choice(kTargetNames));
  }
  if (!goal.has_number()) return goal;
  const auto exactly = node.optional("exactly");
  const auto at_least = node.optional("at_least");
  goal.or_more = at_least.has_value();
  if (exactly.has_value() == goal.or_more) {
    fail_expected(node.offset(), R"(either "exactly" or "at_least" in this goal)",
                  goal.or_more ? "both" : "neither");
  }
  goal.number = (goal.or_more ? at_least : exactly)->small_integer(kGoalNumber);
  return goal;
}

Value step_value(const Step& step) {
  if (!step.is_pair()) {
    return Value::Object{{"garbage", Value::Numbers(step.garbage.begin(), step.garbage.end())}};
  }
  const std::string pair{step.pivot, step.partner};
  if (!step.placed) return pair;
  Value::Object object{{"pair", pair}, {"placed", name_of(*step.placed)}};
  if (step.is_fixed) object.push_back({"fixed", true});
  return object;
}

Value goal_value(const Goal& goal) {
  Value::Object object{{"kind", kGoalKindNames[static_cast<int>(goal.kind)]}};
  if (goal.has_target()) object.push_back({"color", kTargetNames[static_cast<int>(goal.target)]});
  if (goal.has_number()) object.push_back({goal.or_more ? "at_least" : "exactly", goal.number});
  return object;
}

}  // namespace

std::optional<Cell> floating_puyo(Grid<char> rows) {
  const std::vector<Fall> falls = settle(rows);
  return falls.empty() ? std::nullopt : std::optional(falls.front().from);
}

std::vector<AnySetup> read_contest(TextReader& reader, int /*problem*/) {
  const LocatedGrid text = reader.grid(kVisibleRows, kWidth, ".RGBPY");
  return only(make_game(checked_rows(text, reader.warnings())));
}

std::optional<std::string> write_contest(const Game& game) {
  const auto is_garbage = [](char cell) { return cell != kEmpty && !is_colored(cell); };
  if (game.field.rows() != kVisibleRows || std::ranges::any_of(game.field.values(), is_garbage))
    return std::nullopt;
  return join_lines(rows_of(game.field));
}

Game read_json(const JsonNode& object, Warnings& warnings) {
  const LocatedGrid text = object.required("grid").grid(kRows, kCols, ".RGBPY#H");
  std::vector<Step> steps;
  if (const auto list = object.optional("steps")) {
    for (const JsonNode& step : list->items(kSteps)) steps.push_back(read_json_step(step));
  }
  std::optional<Goal> goal;
  if (const auto node = object.optional("goal")) goal = read_json_goal(*node);
  return make_game(checked_rows(text, warnings), std::move(steps), goal);
}

Value::Object write_json(const Game& game) {
  Value::Object object{{"grid", rows_of(game.field)}};
  Value::Array steps;
  for (const Step& step : game.steps) steps.push_back(step_value(step));
  if (!steps.empty()) object.push_back({"steps", std::move(steps)});
  if (game.goal) object.push_back({"goal", goal_value(*game.goal)});
  return object;
}

}  // namespace carom::puyo
