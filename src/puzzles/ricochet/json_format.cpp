#include <algorithm>

#include "puzzles/ricochet/ricochet.hpp"

namespace carom::ricochet {
namespace {

constexpr std::array kSlopes{"/", "\\"};

// The other two sides of a cell are these sides of its neighbours.
constexpr std::array<std::pair<const char*, Direction>, 2> kWallLists{
    {{"east", Direction::kRight}, {"south", Direction::kDown}}};

Cell read_free_cell(const JsonNode& node, const Round& round) {
  const Cell cell = node.cell(round.rows(), round.cols());
  if (round.blocked[cell]) {
    fail_expected(node.offset(), "a free cell", {"{}, which is blocked", cell});
  }
  if (round.deflector_at(cell) != nullptr) {
    fail_expected(node.offset(), "a free cell", {"{}, which holds a deflector", cell});
  }
  return cell;
}

void read_board(const JsonNode& object, Round& round) {
  if (const auto walls = object.optional("walls")) {
    for (const auto& [key, direction] : kWallLists) {
      for (const JsonNode& cell : walls->optional_items(key)) {
        round.add_wall(cell.cell(round.rows(), round.cols()), direction);
      }
    }
  }
  for (const JsonNode& cell : object.optional_items("blocked")) {
    round.blocked[cell.cell(round.rows(), round.cols())] = true;
  }
  for (const JsonNode& deflector : object.optional_items("deflectors")) {
    const Cell at = read_free_cell(deflector.required("at"), round);
    const bool rising = deflector.required("slope").choice(kSlopes) == 0;
    round.deflectors.push_back({at, rising, deflector.required("color").choice(kColorNames)});
  }
}

void read_robots(const JsonNode& robots, Round& round) {
  for (const auto& [name, place] : robots.members()) {
    const Color color = name.choice(kColorNames);
    const Cell start = read_free_cell(place, round);
    if (const auto other = Position(round).robot_at(start)) {
      fail_expected(place.offset(), "a cell of its own for each robot",
                    {"{} and {} both at {}", kColorNames[*other], kColorNames[color], start});
    }
    round.robots.push_back({color, start});
  }
  if (round.robots.empty()) fail_expected(robots.offset(), "at least one robot", "none");
  std::ranges::sort(round.robots, {}, &Robot::color);
}

void read_goal(const JsonNode& goal, Round& round) {
  std::vector<const char*> names;
  for (const Robot& robot : round.robots) names.push_back(kColorNames[robot.color]);
  names.push_back("any");
  const int chosen = goal.required("robot").choice(names);
  if (chosen < std::ssize(round.robots)) round.goal_robot = round.robots[chosen].color;
  round.goal = read_free_cell(goal.required("at"), round);
}

Value::Object write_walls(const Round& round) {
  Value::Object lists;
  for (const auto& [key, direction] : kWallLists) {
    std::vector<Cell> cells;
    for (const Cell cell : round.walls.cells()) {
      if (has_side(round.walls[cell], direction)) cells.push_back(cell);
    }
    lists.push_back({key, cells});
  }
  return lists;
}

}  // namespace

Round read_json(const JsonNode& object, Warnings& /*warnings*/) {
  const int rows = object.required("rows").small_integer(kHeight);
  const int cols = object.required("cols").small_integer(kWidth);
  Round round(rows, cols);
  read_board(object, round);
  read_robots(object.required("robots"), round);
  read_goal(object.required("goal"), round);
  if (const auto rules = object.optional("rules")) {
    if (const auto must_turn = rules->optional("must_turn")) round.must_turn = must_turn->boolean();
  }
  if (const auto limit = object.optional("limit")) round.limit = limit->small_integer(kMoveLimit);
  return round;
}

Value::Object write_json(const Round& round) {
  Value::Object robots;
  for (const Robot& robot : round.robots) robots.push_back({kColorNames[robot.color], robot.start});
  const char* const goal_robot = round.goal_robot ? kColorNames[*round.goal_robot] : "any";
  Value::Object object{{"rows", round.rows()},
                       {"cols", round.cols()},
                       {"walls", write_walls(round)},
                       {"robots", robots},
                       {"goal", Value::Object{{"robot", goal_robot}, {"at", round.goal}}}};

  if (const auto blocked = round.blocked.find_all(true); !blocked.empty()) {
    object.push_back({"blocked", blocked});
  }
  Value::Array deflectors;
  for (const Deflector& deflector : round.deflectors) {
    deflectors.emplace_back(Value::Object{{"at", deflector.at},
                                          {"slope", kSlopes[deflector.rising ? 0 : 1]},
                                          {"color", kColorNames[deflector.color]}});
  }
  if (!deflectors.empty()) object.push_back({"deflectors", deflectors});
  if (round.must_turn) object.push_back({"rules", Value::Object{{"must_turn", true}}});
  if (round.limit) object.push_back({"limit", *round.limit});
  return object;
}

}  // namespace carom::ricochet
