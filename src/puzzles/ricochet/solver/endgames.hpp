// A set of positions near the goal, described by the runner and at most two of the helpers.
#pragma once

#include <algorithm>
#include <cstddef>

#include "puzzles/ricochet/solver/cell_set.hpp"
#include "puzzles/ricochet/solver/placement.hpp"

namespace carom::ricochet {

// The place of two different cells in a triangular table.
inline unsigned pair_index(unsigned one, unsigned other) {
  const unsigned high = std::max(one, other);
  return high * (high - 1) / 2 + (one ^ other ^ high);
}

// Where a table by one helper's cell starts, among those for all last axes; 0 stands for none.
template <int Side>
constexpr unsigned plane_of(unsigned runner_axis, unsigned helper_axis) {
  return (3 * runner_axis + helper_axis) * Side * Side;
}

template <int Side>
struct Endgames {
  using Set = CellSet<Side>;

  // The runner's cells wherever the helpers are, by one helper's cell, and by `pair_index`.
  Set always;
  const Set* by_helper = nullptr;
  const Set* by_pair = nullptr;
  // In place of `by_helper`: by `plane_of` plus one helper's cell. Only `runners_with` looks at it.
  const Set* by_axes_and_helper = nullptr;

  // The loops have fixed bounds so that they unroll, and the cells stay in registers.
  CAROM_HOT Set runners_with(Placement<Side> placement, int helpers) const {
    Set cells = always;
    if (by_helper == nullptr)
      return by_axes_and_helper == nullptr ? cells : runners_with_axes(placement, helpers);
#pragma GCC unroll 8
    for (int i = 0; i < kMostHelpers; ++i) {
      if (i == helpers) break;
      cells |= by_helper[placement.cell(i)];
      if (by_pair == nullptr) continue;
#pragma GCC unroll 8
      for (int j = 0; j < i; ++j)
        cells |= by_pair[pair_index(placement.cell(i), placement.cell(j))];
    }
    return cells;
  }

  // The table of pairs knows no last axes, so it is believed only where one helper is too few.
  CAROM_HOT Set runners_with_axes(Placement<Side> placement, int helpers) const {
    Set by_one;
    Set by_one_unmoved;
    Set by_two;
    for (int i = 0; i < helpers; ++i) {
      const unsigned plane = plane_of<Side>(placement.runner_last_axis(), placement.last_axis(i));
      by_one |= by_axes_and_helper[plane + placement.cell(i)];
      if (by_pair == nullptr) continue;
      by_one_unmoved |= by_axes_and_helper[placement.cell(i)];
      for (int j = 0; j < i; ++j)
        by_two |= by_pair[pair_index(placement.cell(i), placement.cell(j))];
    }
    return by_one | (by_two - by_one_unmoved);
  }

  // Only those for which a helper in that cell matters. `others` has one helper fewer.
  CAROM_HOT Set runners_by(unsigned cell, Placement<Side> others, int helpers) const {
    if (by_helper == nullptr) return {};
    Set cells = by_helper[cell];
    if (by_pair == nullptr) return cells;
#pragma GCC unroll 8
    for (int i = 0; i < kMostHelpers - 1; ++i) {
      if (i == helpers - 1) break;
      cells |= by_pair[pair_index(cell, others.cell(i))];
    }
    return cells;
  }
};

}  // namespace carom::ricochet
