#include "puzzles/maze/maze.hpp"
#include "search/shortest_walk.hpp"

namespace carom::maze {

Result solve(const Maze& maze, Budget& budget) {
  const auto walk = shortest_walk(maze, /*may_break=*/false, budget);
  return walk ? Result::walked(std::ssize(*walk) + 1, *walk) : Result::unsolvable();
}

}  // namespace carom::maze
