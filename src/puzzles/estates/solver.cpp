// A flood that only counts, on a byte a cell with an empty margin.

#include <algorithm>

#include "puzzles/estates/estates.hpp"

namespace carom::estates {

Result solve(const Town& town, Budget& budget) {
  const int stride = town.cols() + 1;  // one empty column serves as both margins
  std::vector<std::uint8_t> uncounted(static_cast<std::size_t>(town.rows() + 2) * stride);
  for (int row = 0; row < town.rows(); ++row) {
    std::ranges::transform(town.row(row), &uncounted[(row + 1) * stride],
                           [](int value) { return value == kHouse; });
  }
  std::vector<int> queue(town.size() + 1);
  NumberList numbers{0};
  for (int first = stride; first < std::ssize(uncounted); ++first) {
    if (std::exchange(uncounted[first], 0) == 0) continue;
    queue[0] = first;
    int size = 1;
    for (int done = 0; done < size; ++done) {
      for (const int step : {-stride, -1, 1, stride}) {
        queue[size] = queue[done] + step;
        size += std::exchange(uncounted[queue[size]], 0);
      }
    }
    budget.spend(size);
    numbers.push_back(size);
  }
  numbers.front() = std::ssize(numbers) - 1;
  std::sort(numbers.begin() + 1, numbers.end());
  return Result::solved(std::move(numbers));
}

}  // namespace carom::estates
