#include "puzzle/kit/patterns.hpp"
#include "puzzles/maze/maze.hpp"

namespace carom::maze {
namespace {

AimedInputs construct(Random& random, int /*problem*/) {
  AimedInputs tests{{"an open grid, which floods a queue that marks late", Maze(100, 100)},
                    {"an open grid, which has too many walks to try", Maze(14, 14)},
                    {"two long rows", Maze(2, 100)},
                    {"two long columns", Maze(100, 2)}};
  for (const int rows : {5, 9, 97, 100}) {
    Maze winding = serpentine(rows, rows == 5 ? 3 : 100, kOpen, kBlocked);
    for (int col = 0; col < winding.cols(); ++col) winding[{rows - 1, col}] = kOpen;
    tests.push_back({"a walk along every other row", winding});
    tests.push_back({"a walk along every other column", transposed(winding)});
  }
  for (const int side : {7, 11, 99})
    tests.push_back({"a labyrinth", labyrinth(side, side, kOpen, kBlocked, random)});
  return tests;
}

void find_events(const Maze& maze, Events& events) {
  Budget unlimited;
  std::array<int, 4> steps{};
  for (const Direction way : solve(maze, unlimited).walk) ++steps[index_of(way)];
  for (const Direction way : kDirections)
    events.add("the walk has {} steps {}", Events::roughly(steps[index_of(way)]), way);
  events.add_if(regions_in(where(maze, kOpen, kOpen)).size() > 1, "some open cells are cut off");
}

}  // namespace

TestKit test_kit(int /*problem*/) {
  return {.info = {.tests = 300, .mistakes = mistakes()},
          .construct = construct,
          .find_events = find_events,
          .imitate = imitate};
}

}  // namespace carom::maze
