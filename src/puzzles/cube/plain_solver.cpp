#include <algorithm>

#include "puzzles/cube/cube.hpp"
#include "puzzles/cube/solution.hpp"

namespace carom::cube {

Result solve_plainly(const Plates& plates, Budget& budget) {
  std::array<std::array<Plate, 4>, kSide> turned_plates{};
  for (int plate = 0; plate < kSide; ++plate) {
    for (int turns = 0; turns < 4; ++turns)
      turned_plates[plate][turns] = turned(plates[plate], turns);
  }
  std::optional<Solution> best;
  std::array order{0, 1, 2, 3, 4};
  do {
    for (int all_turns = 0; all_turns < 1 << (2 * kSide); ++all_turns) {
      budget.spend();
      Solution solution;
      Plates stack{};
      for (int layer = 0; layer < kSide; ++layer) {
        const int turns = all_turns >> (2 * layer) & 3;
        solution.build[layer] = {order[layer], turns};
        stack[layer] = turned_plates[order[layer]][turns];
      }
      const auto walk = shortest_walk(stack);
      if (!walk || (best && walk->size() >= best->walk.size())) continue;
      solution.walk = *walk;
      best = solution;
      if (walk->size() == kFewestSteps) return result_of(best);
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return result_of(best);
}

}  // namespace carom::cube
