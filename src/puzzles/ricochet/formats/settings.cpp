// The options that build a round or change one, such as new robots and a new goal on one board.

#include <algorithm>

#include "puzzles/ricochet/formats/checks.hpp"
#include "puzzles/ricochet/quadrants.hpp"
#include "puzzles/ricochet/ricochet.hpp"
#include "text/strings.hpp"

namespace carom::ricochet {
namespace {

constexpr Setting kQuadrantsSetting{"--quadrants", "A,B,C,D",
                                    "A boxed board, clockwise from the top left, as in 1A,2B,3A,4C",
                                    true};
constexpr Setting kRobotsSetting{"--robots", "LIST", "Where they stand, as in red:r0c3,blue:r9c9"};
constexpr Setting kGoalSetting{"--goal", "GOAL", "As in red:circle, vortex, blue:r3c4 or any:r3c4"};
constexpr Setting kMustTurnSetting{"--must-turn", nullptr,
                                   "The goal's robot has to move along both axes"};
constexpr Setting kNoMustTurnSetting{"--no-must-turn", nullptr,
                                     "It need not, even on a boxed board"};
constexpr Setting kNoReboundSetting{"--no-rebound", nullptr,
                                    "No robot moves twice in a row along one axis"};

template <class Names>
std::optional<int> index_among(const Names& names, std::string_view word) {
  for (int i = 0; i < std::ssize(names); ++i) {
    if (lower_case(names[i]) == lower_case(std::string(word))) return i;
  }
  return std::nullopt;
}

Round board_from_setting(const std::string& text) {
  const std::vector<std::string> names = split(text, ", ");
  Quadrants quadrants{};
  if (names.size() != quadrants.size())
    fail_setting(kQuadrantsSetting.flag, "four quadrants", text);
  for (std::size_t corner = 0; corner < names.size(); ++corner) {
    const auto quadrant = index_among(kQuadrantNames, names[corner]);
    if (!quadrant) fail_setting(kQuadrantsSetting.flag, "a quadrant from 1A to 4C", names[corner]);
    if (lacks_its_deflectors(*quadrant)) {
      throw BadInput(0, {"the deflectors of side {} are not built in; give the round as JSON, with "
                         "\"quadrants\" and \"deflectors\"",
                         names[corner]});
    }
    quadrants[corner] = *quadrant;
  }
  Round round = boxed_board(quadrants);
  round.assume_boxed_rules();
  return round;
}

void place_robots(Round& round, const std::string& text) {
  round.robots.clear();
  for (const std::string& item : split(text, ", ")) {
    const auto [name, place] = split_once(item, ':');
    const auto color = index_among(kColorNames, name);
    if (!color) fail_setting(kRobotsSetting.flag, "a colour and a cell, as in red:r0c3", item);
    add_robot(round, *color,
              read_cell_setting(kRobotsSetting.flag, place, round.rows(), round.cols()), 0);
  }
}

void choose_goal(Round& round, const std::string& text) {
  const auto [name, place] =
      split_once(text == "vortex" ? std::string_view("any:vortex") : text, ':');
  const auto color = index_among(kColorNames, name);
  const auto shape = index_among(kShapeNames, place);
  if ((!color && name != "any") ||
      (!shape && place.find_first_of("0123456789") == std::string_view::npos)) {
    fail_setting(kGoalSetting.flag,
                 "vortex, or a colour and then circle, triangle, square, hexagon or a cell, as in "
                 "red:circle",
                 text);
  }
  if (shape) return aim_at(round, color, static_cast<Shape>(*shape), 0);
  round.goal = require_free(
      round, read_cell_setting(kGoalSetting.flag, place, round.rows(), round.cols()), 0);
  round.goal_robot = color;
}

void choose_rules(Round& round, const Settings& settings) {
  const bool must_turn = settings.contains(kMustTurnSetting.flag);
  const bool need_not_turn = settings.contains(kNoMustTurnSetting.flag);
  if (must_turn && need_not_turn) throw BadInput(0, "give --must-turn or --no-must-turn, not both");
  if (must_turn || need_not_turn) {
    round.must_turn = must_turn;
    round.turn_is_assumed = false;
  }
  round.no_rebound |= settings.contains(kNoReboundSetting.flag);
}

}  // namespace

std::vector<Setting> settings() {
  return {kQuadrantsSetting, kRobotsSetting,     kGoalSetting,
          kMustTurnSetting,  kNoMustTurnSetting, kNoReboundSetting};
}

std::vector<Setting> design_settings() {
  return {kQuadrantsSetting,
          kSizeSetting,
          {"--robots", "N", "How many; or where they are to stand, as in red:r0c3,blue:r9c9"},
          {"--robots-used", "N", "How many of them a best solution has to move"},
          {"--deflectors", "N", "Add so many"},
          kGoalSetting,
          kMustTurnSetting,
          kNoMustTurnSetting,
          kNoReboundSetting};
}

Round configure(std::optional<Round> given, const Settings& settings) {
  const auto robots = settings.find(kRobotsSetting.flag);
  const auto goal = settings.find(kGoalSetting.flag);
  if (!given && (robots == settings.end() || goal == settings.end())) {
    throw BadInput(0, "--quadrants needs --robots and --goal");
  }
  Round round = given ? std::move(*given) : board_from_setting(settings.at(kQuadrantsSetting.flag));
  if (robots != settings.end()) place_robots(round, robots->second);
  if (goal != settings.end()) choose_goal(round, goal->second);
  choose_rules(round, settings);
  require_goal_robot(round, 0);
  return round;
}

}  // namespace carom::ricochet
