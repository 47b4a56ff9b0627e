#include "puzzles/minerals/minerals.hpp"

namespace carom::minerals {

Cave random_small(Random& random) {
  const int rows = random.between(1, 12);
  Cave cave{Rock(rows, random.between(1, 10))};
  // Around the density at which clusters are largest and most crooked.
  const int mineral_percent = random.between(35, 70);
  for (const Cell cell : cave.rock.cells()) cave.rock[cell] = random.percent(mineral_percent);
  if (random.percent(70)) {
    for (const Cluster& cluster : loose_clusters(cave.rock)) {
      for (const Cell cell : cluster) cave.rock[cell] = false;
    }
  }
  for (int count = random.between(0, 20); count > 0; --count) {
    cave.throws.push_back(random.between(0, rows - 1));
  }
  return cave;
}

}  // namespace carom::minerals
