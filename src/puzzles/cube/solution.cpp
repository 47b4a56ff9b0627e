#include "puzzles/cube/solution.hpp"

namespace carom::cube {

Result result_of(const std::optional<Solution>& solution) {
  if (!solution) return Result::unsolvable();
  Result result = Result::solved(std::ssize(solution->walk));
  Value::Array order;
  Value::Array turns;
  for (const Choice choice : solution->build) {
    result.moves.push_back(name_of(choice));
    order.emplace_back(choice.plate);
    turns.emplace_back(choice.quarter_turns * 90);
  }
  const auto coordinates = [](Spot spot) {
    return Value::Numbers{spot.layer, spot.cell.row, spot.cell.col};
  };
  Spot spot = kEntrance;
  Value::Array path{coordinates(spot)};
  for (const Way way : solution->walk) {
    result.moves.emplace_back(name_of(way));
    spot = after_step(spot, way);
    path.emplace_back(coordinates(spot));
  }
  result.details = {{"order", order}, {"turns", turns}, {"path", path}};
  return result;
}

}  // namespace carom::cube
