#include "puzzles/cube/rules.hpp"

#include <algorithm>

namespace carom::cube {

std::string name_of(Choice choice) {
  return "plate" + std::to_string(choice.plate) + ':' + std::to_string(choice.quarter_turns * 90);
}

const char* name_of(Way way) {
  constexpr std::array kNames{"up", "right", "down", "left", "descend", "climb"};
  return kNames[static_cast<int>(way)];
}

Spot after_step(Spot spot, Way way) {
  if (way == Way::kDescend) return {spot.layer + 1, spot.cell};
  if (way == Way::kClimb) return {spot.layer - 1, spot.cell};
  return {spot.layer, neighbour(spot.cell, kDirections[static_cast<int>(way)])};
}

Cell turned(Cell cell, int quarter_turns) {
  for (; quarter_turns > 0; --quarter_turns) cell = {cell.col, kSide - 1 - cell.row};
  return cell;
}

Plate turned(const Plate& plate, int quarter_turns) {
  Plate result{};
  for (const Cell from : CellRange(kSide, kSide)) {
    const Cell to = turned(from, quarter_turns);
    result[to.row][to.col] = plate[from.row][from.col];
  }
  return result;
}

bool is_inside(Spot spot) {
  const auto within = [](int value) { return value >= 0 && value < kSide; };
  return within(spot.layer) && within(spot.cell.row) && within(spot.cell.col);
}

bool is_open(const Plates& stack, Spot spot) {
  return is_inside(spot) && stack[spot.layer][spot.cell.row][spot.cell.col];
}

std::optional<std::vector<Way>> shortest_walk(const Plates& stack) {
  if (!is_open(stack, kEntrance) || !is_open(stack, kExit)) return std::nullopt;
  struct Visit {
    Spot spot;
    Way way;
    std::size_t parent;
  };
  std::vector<Visit> queue{{kEntrance, Way::kUp, 0}};
  Plates unvisited = stack;
  unvisited[0][0][0] = false;
  for (std::size_t at = 0; at < queue.size(); ++at) {
    if (queue[at].spot == kExit) {
      std::vector<Way> walk;
      for (std::size_t i = at; i != 0; i = queue[i].parent) walk.push_back(queue[i].way);
      std::reverse(walk.begin(), walk.end());
      return walk;
    }
    for (const Way way : kWays) {
      const Spot next = after_step(queue[at].spot, way);
      if (!is_open(unvisited, next)) continue;
      unvisited[next.layer][next.cell.row][next.cell.col] = false;
      queue.push_back({next, way, at});
    }
  }
  return std::nullopt;
}

}  // namespace carom::cube
