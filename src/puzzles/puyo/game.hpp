// What a Puyo puzzle consists of: a field, perhaps steps to play on it, perhaps a goal.
//
//   no goal, no steps   the field's own chain
//   no goal, steps      a record of a game, played up to the first pair that is not placed
//   a goal              a nazo puzzle: every pair that is not fixed is the solver's to place
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/puyo/rules.hpp"
#include "text/message.hpp"

namespace carom::puyo {

// Pairs enter here, and the game is lost when it fills.
inline constexpr int kEntryColumn = 2;

struct Placement {
  int col = 0;                         // of the pivot
  Direction partner = Direction::kUp;  // as seen from the pivot

  int partner_col() const { return neighbour({0, col}, partner).col; }
  bool is_on_field() const {
    return col >= 0 && col < kWidth && partner_col() >= 0 && partner_col() < kWidth;
  }
};

// "c2:up"
std::string name_of(Placement placement);
std::optional<Placement> parse_placement(std::string_view word);
inline constexpr const char* kPlacementForm =
    "a column from c0 to c5 and the partner's side, such as c2:up";

// A pair, or a fall of garbage.
struct Step {
  char pivot = kEmpty;
  char partner = kEmpty;
  std::optional<Placement> placed;
  std::array<int, kWidth> garbage{};  // how many fall in each column
  bool is_fixed = false;              // in a nazo puzzle, it has to go where it is `placed`

  bool is_pair() const { return pivot != kEmpty; }
  bool may_go(Placement placement) const;
  int garbage_count() const;
};

enum class GoalKind : std::uint8_t {
  kClear,
  kChain,
  kChainAndClear,
  kColorsAtOnce,
  kPuyosAtOnce,
  kGroupsAtOnce,
  kGroupSize,
  kColorsInTotal,
  kPuyosInTotal,
};

inline constexpr std::array kGoalKindNames{"clear",          "chain",           "chain_and_clear",
                                           "colors_at_once", "puyos_at_once",   "groups_at_once",
                                           "group_size",     "colors_in_total", "puyos_in_total"};

// Which puyos a goal is about. The five colours are in the order of `kColors`.
enum class Target : std::uint8_t {
  kAll,
  kRed,
  kGreen,
  kBlue,
  kYellow,
  kPurple,
  kAnyGarbage,  // hard or not
  kColored
};

inline constexpr std::array kTargetNames{"all",    "red",    "green",   "blue",
                                         "yellow", "purple", "garbage", "colored"};

// "red" for 'R'.
inline const char* color_name(char color) {
  return kTargetNames[1 + kColors.find(color)];
}

struct Goal {
  GoalKind kind = GoalKind::kClear;
  Target target = Target::kAll;
  int number = 0;
  bool or_more = false;

  bool has_number() const { return kind != GoalKind::kClear; }
  bool has_target() const {
    return kind != GoalKind::kChain && kind != GoalKind::kColorsAtOnce &&
           kind != GoalKind::kColorsInTotal;
  }
  bool wants_chain() const { return kind == GoalKind::kChain || kind == GoalKind::kChainAndClear; }
  bool wants_clear() const { return kind == GoalKind::kClear || kind == GoalKind::kChainAndClear; }

  bool accepts(int value) const { return or_more ? value >= number : value == number; }
  bool is_about(char cell) const;
  // Without the parts that its kind ignores.
  Goal tidied() const;
  Message describe() const;
};

struct Game {
  Field field;
  std::vector<Step> steps;
  std::optional<Goal> goal;
};

// Stands `rows` on the floor of a field that has its hidden row only where there is use for it.
Game make_game(const Grid<char>& rows, std::vector<Step> steps = {},
               std::optional<Goal> goal = std::nullopt);

// Those of the leading pairs that are placed.
std::vector<Placement> recorded_placements(const Game& game);

}  // namespace carom::puyo
