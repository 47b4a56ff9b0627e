#include "puzzles/trucks/trucks.hpp"

namespace carom::trucks {

Convoy random_small(Random& random) {
  const int capacity = random.between(1, 30);
  Convoy convoy{random.between(1, random.percent(80) ? 8 : 150), capacity};
  const int heaviest = random.between(1, capacity);
  for (int count = random.between(1, 20); count > 0; --count) {
    convoy.weights.push_back(random.between(0, heaviest));
  }
  return convoy;
}

}  // namespace carom::trucks
