#include "puzzles/wallbreak/wallbreak.hpp"
#include "search/shortest_walk.hpp"

namespace carom::wallbreak {

Result solve(const Map& map, Budget& budget) {
  const auto walk = shortest_walk(map, /*may_break=*/true, budget);
  if (!walk) return Result::unsolvable();
  std::optional<Cell> broken;
  Cell at;
  for (const Direction way : *walk) {
    at = neighbour(at, way);
    if (map[at] == kWall) broken = at;
  }
  Result result = Result::walked(std::ssize(*walk) + 1, *walk);
  result.details.push_back({"broken_wall", broken});
  return result;
}

}  // namespace carom::wallbreak
