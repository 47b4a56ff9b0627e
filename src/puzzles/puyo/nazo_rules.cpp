#include "puzzles/puyo/nazo_rules.hpp"

#include <algorithm>
#include <set>

namespace carom::puyo {
namespace {

int height_of(const Field& field, int col) {
  int height = 0;
  while (height < field.rows() && field[{field.rows() - 1 - height, col}] != kEmpty) ++height;
  return height;
}

// Whether no column from the entry to this one is `wall` high.
bool is_open_to(const Field& field, int col, int wall) {
  for (int on = std::min(col, kEntryColumn); on <= std::max(col, kEntryColumn); ++on) {
    if (height_of(field, on) >= wall) return false;
  }
  return true;
}

// A pair gets on top of row 12 by turning on a column of 11, or in a well between two of 12.
bool can_climb(const Field& field) {
  for (int col = 0; col < kWidth; ++col) {
    if (height_of(field, col) == kVisibleRows - 1 && is_open_to(field, col, kVisibleRows))
      return true;
  }
  return height_of(field, kEntryColumn - 1) >= kVisibleRows &&
         height_of(field, kEntryColumn + 1) >= kVisibleRows;
}

std::optional<Cell> drop_one(Field& field, int col, char puyo) {
  const Cell landing{field.rows() - 1 - height_of(field, col), col};
  if (!field.contains(landing)) return std::nullopt;
  field[landing] = puyo;
  return landing;
}

// What some rounds have cleared of the puyos that a goal is about.
struct Cleared {
  std::set<char> colors;
  std::vector<int> group_sizes;
  int puyos = 0;

  void add(const Pop& popped, const Goal& goal) {
    if (goal.is_about(kGarbage)) puyos += static_cast<int>(popped.garbage.size());
    for (const Group& group : popped.groups) {
      if (!goal.is_about(group.color)) continue;
      colors.insert(group.color);
      group_sizes.push_back(static_cast<int>(group.cells.size()));
      puyos += group_sizes.back();
    }
  }

  std::vector<int> readings(GoalKind kind) const {
    if (kind == GoalKind::kGroupSize) return group_sizes;
    if (kind == GoalKind::kGroupsAtOnce) return {static_cast<int>(group_sizes.size())};
    if (kind == GoalKind::kPuyosAtOnce || kind == GoalKind::kPuyosInTotal) return {puyos};
    return {static_cast<int>(colors.size())};
  }
};

}  // namespace

std::optional<Message> obstacle(const Field& field, Placement placement) {
  if (!placement.is_on_field()) return "the partner would be outside the field";
  const int wall = can_climb(field) ? kAllRows : kVisibleRows;
  for (const int col : {placement.col, placement.partner_col()}) {
    if (!is_open_to(field, col, wall)) return Message("column {} is out of reach", col);
  }
  if (placement.partner == Direction::kDown && height_of(field, placement.col) >= kVisibleRows) {
    return "the pivot cannot rise above the hidden row";
  }
  return std::nullopt;
}

std::vector<Placement> legal_placements(const Field& field, const Step& step) {
  if (!step.is_pair()) return {Placement{}};
  std::vector<Placement> placements;
  for (const Direction partner : kDirections) {
    if (step.pivot == step.partner && partner == Direction::kDown) break;
    for (int col = 0; col < kWidth; ++col) {
      if (!obstacle(field, {col, partner}) && step.may_go({col, partner}))
        placements.push_back({col, partner});
    }
  }
  return placements;
}

std::vector<std::optional<Cell>> drop(Field& field, const Step& step, Placement placement) {
  std::vector<std::optional<Cell>> landings;
  if (!step.is_pair()) {
    for (int col = 0; col < kWidth; ++col) {
      for (int i = 0; i < step.garbage[col]; ++i)
        landings.push_back(drop_one(field, col, kGarbage));
    }
  } else if (placement.partner == Direction::kDown) {
    const auto partner = drop_one(field, placement.col, step.partner);
    landings = {drop_one(field, placement.col, step.pivot), partner};
  } else {
    const auto pivot = drop_one(field, placement.col, step.pivot);
    landings = {pivot, drop_one(field, placement.partner_col(), step.partner)};
  }
  return landings;
}

bool is_topped_out(const Field& field) {
  return height_of(field, kEntryColumn) >= kVisibleRows;
}

void History::add(Chain chain) {
  earlier.insert(earlier.end(), last.begin(), last.end());
  last = std::move(chain);
}

std::vector<int> readings(const Goal& goal, const History& history) {
  if (goal.kind == GoalKind::kClear) return {0};
  if (goal.kind == GoalKind::kChain || goal.kind == GoalKind::kChainAndClear) {
    return {static_cast<int>(history.last.size())};
  }
  if (goal.kind == GoalKind::kColorsInTotal || goal.kind == GoalKind::kPuyosInTotal) {
    Cleared total;
    for (const Pop& popped : history.earlier) total.add(popped, goal);
    for (const Pop& popped : history.last) total.add(popped, goal);
    return total.readings(goal.kind);
  }
  std::vector<int> values;
  for (const Pop& popped : history.last) {
    Cleared round;
    round.add(popped, goal);
    for (const int value : round.readings(goal.kind)) values.push_back(value);
  }
  return values;
}

bool is_met(const Goal& goal, const Field& field, const History& history) {
  const auto is_left = [&](char cell) { return goal.is_about(cell); };
  if (goal.wants_clear() && std::ranges::any_of(field.values(), is_left)) return false;
  return std::ranges::any_of(readings(goal, history),
                             [&](int value) { return goal.accepts(value); });
}

}  // namespace carom::puyo
