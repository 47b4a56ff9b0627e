#include "puzzles/minerals/minerals.hpp"

namespace carom::minerals {

Result solve_plainly(const Cave& cave, Budget& budget) {
  Rock rock = cave.rock;
  for (std::size_t thrown = 0;; ++thrown) {
    budget.spend(rock.size());
    std::vector<Cluster> loose = loose_clusters(rock);
    drop(rock, loose);
    if (thrown == cave.throws.size()) return Result::solved(draw(rock));
    const auto hit = first_hit(rock, cave.throws[thrown], direction_of_throw(thrown));
    if (hit) rock[*hit] = false;
  }
}

}  // namespace carom::minerals
