// For each row and each of the 19 shapes, one loop adds four shifted rows and keeps the maximum.
// The compiler turns that loop into vector instructions, and the narrowest lanes that cannot
// overflow give it the most cells at a time: eight for the contest's values.

#include <algorithm>
#include <limits>

#include "puzzles/tetromino/tetromino.hpp"

namespace carom::tetromino {
namespace {

struct Shape {
  Placement cells;
  int rows = 0;
  int cols = 0;
};

// Rows are separated by '/'.
constexpr Shape shape(std::string_view picture) {
  Shape parsed;
  int count = 0;
  Cell at;
  for (const char letter : picture) {
    if (letter == '#') {
      parsed.cells[count++] = at;
      parsed.rows = at.row + 1;
      parsed.cols = std::max(parsed.cols, at.col + 1);
    }
    at = letter == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.col + 1};
  }
  return parsed;
}

// clang-format off
constexpr std::array kShapes{
    shape("####"),    shape("#/#/#/#"),
    shape("##/##"),
    shape("###/.#."), shape(".#./###"), shape("#./##/#."), shape(".#/##/.#"),
    shape(".##/##."), shape("##./.##"), shape("#./##/.#"), shape(".#/##/#."),
    shape("###/#.."), shape("###/..#"), shape("#../###"),  shape("..#/###"),
    shape("##/#./#."), shape("##/.#/.#"), shape("#./#./##"), shape(".#/.#/##")};
// clang-format on

struct Best {
  std::int64_t sum = std::numeric_limits<std::int64_t>::min();
  const Shape* shape = kShapes.data();
  int row = 0;
};

template <class Lane>
Lane best_in_row(const std::array<const Lane*, kPieceCells>& from, int count) {
  Lane best = std::numeric_limits<Lane>::min();
  for (int col = 0; col < count; ++col) {
    best = std::max(best,
                    static_cast<Lane>(from[0][col] + from[1][col] + from[2][col] + from[3][col]));
  }
  return best;
}

template <class Lane>
Best find_best_row(const Grid<std::int32_t>& numbers, Budget& budget) {
  // The last four rows, converted to lanes as they come; row r is at r % 4.
  Grid<Lane> window(kPieceCells, numbers.cols());
  Best best;
  for (int bottom = 0; bottom < numbers.rows(); ++bottom) {
    budget.spend(numbers.cols());
    std::ranges::transform(numbers.row(bottom), &window[{bottom % kPieceCells, 0}],
                           [](std::int32_t value) { return static_cast<Lane>(value); });
    for (const Shape& shape : kShapes) {
      const int top = bottom + 1 - shape.rows;
      if (top < 0 || shape.cols > numbers.cols()) continue;
      std::array<const Lane*, kPieceCells> from{};
      for (int i = 0; i < kPieceCells; ++i) {
        from[i] = &window[{(top + shape.cells[i].row) % kPieceCells, shape.cells[i].col}];
      }
      const Lane sum = best_in_row(from, numbers.cols() + 1 - shape.cols);
      if (sum > best.sum) best = {sum, &shape, top};
    }
    if (best.sum > 0) budget.prove_at_least(best.sum);
  }
  return best;
}

template <class Lane>
constexpr bool holds_sums_of(std::int32_t magnitude) {
  return magnitude <= std::numeric_limits<Lane>::max() / kPieceCells;
}

Best find_best(const Grid<std::int32_t>& numbers, Budget& budget) {
  std::int32_t magnitude = 0;
  for (const std::int32_t value : numbers.values())
    magnitude = std::max(magnitude, std::abs(value));
  if (holds_sums_of<std::int16_t>(magnitude)) return find_best_row<std::int16_t>(numbers, budget);
  if (holds_sums_of<std::int32_t>(magnitude)) return find_best_row<std::int32_t>(numbers, budget);
  return find_best_row<std::int64_t>(numbers, budget);
}

}  // namespace

Result solve(const Paper& paper, Budget& budget) {
  budget.prove_at_least(kPieceCells * kValue.engine.min);
  const Best best = find_best(*paper, budget);
  for (int col = 0;; ++col) {
    std::vector<Cell> cells;
    for (const Cell offset : best.shape->cells) cells.push_back(offset + Cell{best.row, col});
    if (sum_of(paper, cells) != best.sum) continue;
    Result result = Result::solved(best.sum, names_of(cells));
    result.details.push_back({"cells", cells});
    return result;
  }
}

}  // namespace carom::tetromino
