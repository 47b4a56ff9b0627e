#include "puzzles/puyo/game.hpp"

#include <algorithm>
#include <numeric>

#include "text/strings.hpp"

namespace carom::puyo {

std::string name_of(Placement placement) {
  return 'c' + std::to_string(placement.col) + ':' + carom::name_of(placement.partner);
}

std::optional<Placement> parse_placement(std::string_view word) {
  const auto [column, side_name] = split_once(word, ':');
  const auto partner = parse_direction(side_name);
  if (column.size() != 2 || column[0] != 'c' || !partner) return std::nullopt;
  const int col = column[1] - '0';
  if (col < 0 || col >= kWidth) return std::nullopt;
  return Placement{col, *partner};
}

bool Step::may_go(Placement placement) const {
  // A pair of one colour looks the same either way round.
  const auto outline = [this](Placement of) {
    if (pivot != partner) return std::pair(of.col, index_of(of.partner));
    return std::pair(std::min(of.col, of.partner_col()), index_of(of.partner) % 2);
  };
  return !is_fixed || outline(placement) == outline(placed.value());
}

int Step::garbage_count() const {
  return std::accumulate(garbage.begin(), garbage.end(), 0);
}

bool Goal::is_about(char cell) const {
  if (cell == kEmpty) return false;
  if (target == Target::kAll) return true;
  if (target == Target::kColored) return is_colored(cell);
  if (target == Target::kAnyGarbage) return !is_colored(cell);
  return cell == kColors[static_cast<int>(target) - 1];
}

Goal Goal::tidied() const {
  return {kind, has_target() ? target : Target::kAll, has_number() ? number : 0,
          has_number() && or_more};
}

Message Goal::describe() const {
  const Message amount(or_more ? "at least {}" : "exactly {}", number);
  const Message which =
      target == Target::kColored ? "coloured" : kTargetNames[static_cast<int>(target)];
  const Message puyos = target == Target::kAll ? "puyos" : Message("{} puyos", which);
  switch (kind) {
    case GoalKind::kClear:
      return {"clear all {}", puyos};
    case GoalKind::kChain:
      return {"make a chain of {}", amount};
    case GoalKind::kChainAndClear:
      return {"make a chain of {} and clear all {}", amount, puyos};
    case GoalKind::kColorsAtOnce:
      return {"pop {} of the colours at once", amount};
    case GoalKind::kPuyosAtOnce:
      return {"clear {} {} at once", amount, puyos};
    case GoalKind::kGroupsAtOnce:
      return {"pop {} in {} places at once", puyos, amount};
    case GoalKind::kGroupSize:
      return {"pop a group of {} {}", amount, puyos};
    case GoalKind::kColorsInTotal:
      return {"pop {} of the colours in total", amount};
    case GoalKind::kPuyosInTotal:
      break;
  }
  return {"clear {} {} in total", amount, puyos};
}

Game make_game(const Grid<char>& rows, std::vector<Step> steps, std::optional<Goal> goal) {
  const bool uses_hidden_row =
      goal || !steps.empty() ||
      (rows.rows() == kAllRows && std::ranges::count(rows.row(0), kEmpty) < kWidth);
  Field field(uses_hidden_row ? kAllRows : kVisibleRows, kWidth, kEmpty);
  const Cell shift{rows.rows() - field.rows(), 0};
  for (const Cell cell : field.cells()) field[cell] = rows.value_or(cell + shift, kEmpty);
  return {std::move(field), std::move(steps), goal};
}

std::vector<Placement> recorded_placements(const Game& game) {
  std::vector<Placement> placements;
  for (const Step& step : game.steps) {
    if (!step.is_pair()) continue;
    if (!step.placed) break;
    placements.push_back(*step.placed);
  }
  return placements;
}

}  // namespace carom::puyo
