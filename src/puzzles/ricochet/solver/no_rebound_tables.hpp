// The positions that the runner and one helper win in a few moves when neither may rebound, on a
// board without deflectors.
//
// Tables that ignore the rule are sound too, but most of the short solutions that they promise
// have a rebound, so a search finds its first one late and can drop nothing until then.
//
// Invariants:
//
//   1. A level has a plane for each last axis of the runner with each of the helper. A robot's
//      move leads from the plane of one axis to that of the other.
//   2. A robot that has not moved yet may start along either axis, so its plane joins those two.
//   3. Each plane holds `alone`, for every cell: a helper that is not needed is not in the way.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "core/budget_allocator.hpp"
#include "puzzles/ricochet/solver/endgames.hpp"
#include "puzzles/ricochet/solver/tracks.hpp"

namespace carom::ricochet {

template <int Side>
class NoReboundTables {
 public:
  using Set = CellSet<Side>;

  NoReboundTables(const BoardTables<Side>& board, const Tracks<Side>& tracks, Budget& budget)
      : board_(board), tracks_(tracks), budget_(budget) {}

  // By `plane_of` plus the helper's cell. It builds the levels that are missing.
  const Set* with_helper(int moves) {
    while (std::ssize(levels_) <= moves) add_level();
    return &levels_[moves][0];
  }

  // The runner's cells that take just so many moves with the helper, and more without.
  Set needing_helper(int moves, unsigned runner_axis, unsigned helper_axis, unsigned cell) const {
    const unsigned at = plane_of<Side>(runner_axis, helper_axis) + cell;
    return levels_[moves][at] - levels_[moves - 1][at] - alone_[moves][runner_axis];
  }

 private:
  static constexpr unsigned kCells = Side * Side;
  static constexpr std::array<unsigned, 2> kAxes{axis_of(0), axis_of(1)};

  void add_level() {
    const Set* const after = levels_.empty() ? nullptr : &levels_.back()[0];
    Set* const before = &levels_.emplace_back(budget_, plane_of<Side>(3, 0))[0];
    std::array<Set, 3> alone;
    for (const unsigned last : kAxes) {
      const unsigned next = last ^ kBothAxes;
      alone[last] = alone_.empty() ? board_.only(board_.goal())
                                   : alone_.back()[last] |
                                         board_.straight_origins(alone_.back()[next], {}, next);
    }
    alone_.push_back(alone);
    run_vectorised([&] {
      for (const unsigned runner_axis : kAxes) {
        for (const unsigned helper_axis : kAxes)
          fill_plane(after, runner_axis, helper_axis, before);
      }
    });
  }

  CAROM_HOT void fill_plane(const Set* after, unsigned runner_axis, unsigned helper_axis,
                            Set* before) const {
    Set* const plane = before + plane_of<Side>(runner_axis, helper_axis);
    std::fill_n(plane, kCells, alone_.back()[runner_axis]);
    if (after != nullptr) {
      const Set* const same = after + plane_of<Side>(runner_axis, helper_axis);
      const Set* const runner_moved = after + plane_of<Side>(runner_axis ^ kBothAxes, helper_axis);
      for (unsigned cell = 0; cell < kCells; ++cell) {
        const Set& helper = board_.only(cell);
        plane[cell] |= same[cell] | board_.straight_origins(runner_moved[cell] - helper, helper,
                                                            runner_axis ^ kBothAxes);
      }
      tracks_.add_origins(after + plane_of<Side>(runner_axis, helper_axis ^ kBothAxes),
                          helper_axis ^ kBothAxes, Tracks<Side>::kWall, plane);
    }
    for (const unsigned unmoved :
         {plane_of<Side>(0, 0), plane_of<Side>(runner_axis, 0), plane_of<Side>(0, helper_axis)}) {
      for (unsigned cell = 0; cell < kCells; ++cell) before[unmoved + cell] |= plane[cell];
    }
  }

  const BoardTables<Side>& board_;
  const Tracks<Side>& tracks_;
  Budget& budget_;
  // Both are by the moves that are left.
  std::deque<ZeroedArray<Set>> levels_;
  std::vector<std::array<Set, 3>> alone_;  // then by the runner's last axis
};

}  // namespace carom::ricochet
