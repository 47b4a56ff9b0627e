#include "puzzle/kit/patterns.hpp"
#include "puzzles/wallbreak/wallbreak.hpp"

namespace carom::wallbreak {
namespace {

// Walls two thick, so that the break saves only a bend.
Map long_walk(int rows, int cols) {
  Map map(rows, cols);
  for (const Cell cell : map.cells()) {
    const int bend = cell.row % 6 < 3 ? cols - 1 : 0;
    map[cell] = cell.row % 3 == 0 || cell.col == bend || cell.row == rows - 1 ? kOpen : kWall;
  }
  return map;
}

AimedInputs construct(Random& random, int /*problem*/) {
  Map cluttered(300, 300);
  sprinkle(cluttered, kWall, 25, random);
  cluttered[{0, 0}] = kOpen;
  for (const Cell cell : CellRange(3, 3)) cluttered[cell + Cell{297, 297}] = kWall;
  cluttered[goal_of(cluttered)] = kOpen;
  Map round_the_edge(1000, 1000, kWall);
  for (int along = 0; along < 1000; ++along)
    round_the_edge[{0, along}] = round_the_edge[{along, 999}] = kOpen;
  round_the_edge[{998, 999}] = kWall;
  return {
      {"one cell", Map(1, 1)},
      {"one wall in a row", grid_of("010")},
      {"two walls in a column", grid_of("0/1/1/0")},
      {"an early break spoils the late one", grid_of("00000/11110/00000/01111/00010")},
      {"an early break spoils the late one", transposed(grid_of("00000/11110/00000/01111/00010"))},
      {"one long row", Map(1, 1000)},
      {"one long column", Map(1000, 1)},
      {"a winding walk", long_walk(301, 300)},
      {"too many walls to search once for each", cluttered},
      {"the largest grid, with one way round its edge", round_the_edge},
      {"the longest winding walk", long_walk(1000, 1000), true},
      {"the largest open grid", Map(1000, 1000), true}};
}

void find_events(const Map& map, Events& events) {
  if (map.size() > 10'000) return;
  Budget unlimited;
  const Result best = solve(map, unlimited);
  const int unbroken = distances_from({{0, 0}}, where(map, kOpen, kOpen))[goal_of(map)];
  events.add_if(count_of(map, kWall) == 0, "there is no wall");
  events.add_if(best.answer && unbroken == kUnreached, "only a break opens the way");
  if (unbroken != kUnreached)
    events.add("the break saves {} steps", Events::roughly(unbroken - std::ssize(best.walk)));
  Cell at;
  for (const Direction way : best.walk) {
    at = neighbour(at, way);
    events.add(map[at] == kWall ? "a wall is broken going {}" : "the walk goes {}", way);
    events.add_if(map[at] == kWall, "a wall is broken in {}",
                  Events::region(at, map.rows(), map.cols()));
  }
}

}  // namespace

TestKit test_kit(int /*problem*/) {
  return {.info = {.tests = 400, .mistakes = mistakes()},
          .construct = construct,
          .find_events = find_events,
          .imitate = imitate,
          .largest = 1,
          .largest_are_worst_cases = true};
}

}  // namespace carom::wallbreak
