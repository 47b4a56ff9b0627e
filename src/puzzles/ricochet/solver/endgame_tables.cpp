#include "puzzles/ricochet/solver/endgame_tables.hpp"

#include <algorithm>

namespace carom::ricochet {

template <int Side>
EndgameTables<Side>::EndgameTables(const BoardTables<Side>& board, bool no_rebound, Budget& budget)
    : board_(board),
      budget_(budget),
      minds_axes_(no_rebound && !board.has_deflectors()),
      alone_{board.only(board.goal())},
      by_rook_moves_{board.only(board.goal())} {
  const auto extend_while_growing = [](std::vector<Set>& levels, auto origins) {
    for (Set fresh; (fresh = origins(levels.back()) - levels.back()).any();)
      levels.push_back(levels.back() | fresh);
  };
  extend_while_growing(alone_, [&](const Set& to) { return board.runner_origins(to, {}); });
  extend_while_growing(by_rook_moves_,
                       [&](const Set& to) { return board.within_rook_moves(to, 1); });
}

template <int Side>
Endgames<Side> EndgameTables<Side>::promising(int moves, int named_helpers) {
  if (named_helpers == 0) return {alone(moves)};
  Endgames<Side> endgames;
  (minds_axes_ ? endgames.by_axes_and_helper : endgames.by_helper) = by_the_rules(moves);
  if constexpr (kMostNamedHelpers == 2) {
    if (named_helpers == 2) endgames.by_pair = with_pair(moves).data();
  }
  return endgames;
}

template <int Side>
Endgames<Side> EndgameTables<Side>::hopeful(int moves, int named_helpers) {
  if (moves < 0) return {};
  if (named_helpers == 0) return {by_rook_moves(moves)};
  if constexpr (kMostNamedHelpers == 2) {
    if (named_helpers == 2)
      return {{}, by_the_rules(moves), moves < 2 ? nullptr : with_free_pair(moves).data()};
  }
  return {alone(moves), with_free_helper(moves).data()};
}

// Two tables of pairs fill a huge page, which is far quicker to get than small ones.
template <int Side>
auto EndgameTables<Side>::new_table(std::size_t size) -> Table {
  if (size == kCells) return {&memory_.emplace_back(budget_, size)[0], size};
  if (!spare_.empty()) return std::exchange(spare_, {});
  const Table both{&memory_.emplace_back(budget_, kCells * kCells)[0], 2 * size};
  spare_ = both.last(size);
  return both.first(size);
}

template <int Side>
const Tracks<Side>& EndgameTables<Side>::tracks() {
  return tracks_ ? *tracks_ : tracks_.emplace(board_);
}

template <int Side>
NoReboundTables<Side>& EndgameTables<Side>::without_rebounds() {
  return without_rebounds_ ? *without_rebounds_
                           : without_rebounds_.emplace(board_, tracks(), budget_);
}

template <int Side>
const CellSet<Side>& EndgameTables<Side>::alone(int moves) const {
  return alone_[std::min<std::size_t>(moves, alone_.size() - 1)];
}

template <int Side>
const CellSet<Side>& EndgameTables<Side>::by_rook_moves(int moves) const {
  return by_rook_moves_[std::min<std::size_t>(moves, by_rook_moves_.size() - 1)];
}

template <int Side>
auto EndgameTables<Side>::with_helper(int moves) -> Table {
  const Tracks<Side>& slides = tracks();
  for (auto level = static_cast<int>(with_helper_.size()); level <= moves; ++level) {
    Table before = with_helper_.emplace_back(new_table(kCells));
    std::ranges::fill(before, alone(level));
    if (level == 0) continue;
    Table after = with_helper_[level - 1];
    run_vectorised([&] {
      for (unsigned cell = 0; cell < kCells; ++cell) {
        const Set& helper = board_.only(cell);
        before[cell] |= after[cell];
        // Where the runner wins alone, only a stop against the helper adds anything.
        const Set ends = after[cell] - helper - (alone(level - 1) - helper.with_neighbours());
        if (ends.any()) before[cell] |= board_.runner_origins(ends, helper);
      }
      slides.add_origins(after.data(), kBothAxes, Tracks<Side>::kWall, before.data());
    });
  }
  return with_helper_[moves];
}

// `with_helper`, but without rebounds where the tables mind them.
template <int Side>
const CellSet<Side>* EndgameTables<Side>::by_the_rules(int moves) {
  return minds_axes_ ? without_rebounds().with_helper(moves) : with_helper(moves).data();
}

template <int Side>
auto EndgameTables<Side>::with_free_helper(int moves) -> Table {
  for (auto level = static_cast<int>(with_free_helper_.size()); level <= moves; ++level) {
    Table bound = with_helper(level);
    const Set& needs_none = alone(level);
    Table before = with_free_helper_.emplace_back(new_table(kCells));
    if (level == 0) continue;
    Table after = with_free_helper_[level - 1];
    run_vectorised([&] {
      for (unsigned cell = 0; cell < kCells; ++cell)
        before[cell] = (bound[cell] - needs_none) | board_.within_rook_moves(after[cell], 1);
      tracks_->add_free_origins(after.data(), before.data());
    });
  }
  return with_free_helper_[moves];
}

template <int Side>
auto EndgameTables<Side>::with_pair(int moves) -> Table {
  for (auto level = static_cast<int>(with_pair_.size()); level <= moves; ++level) {
    const Set* const with_one = by_the_rules(level);
    Table before = with_pair_.emplace_back(new_table(pair_index(kCells, 0)));
    Table after = with_pair_[std::max(level - 1, 0)];
    run_vectorised([&] {
      for (unsigned one = 1, pair = 0; one < kCells; ++one) {
        for (unsigned other = 0; other < one; ++other, ++pair) {
          const Set helpers = board_.only(one) | board_.only(other);
          before[pair] = with_one[one] | with_one[other] |
                         board_.runner_origins(after[pair] - helpers, helpers);
        }
      }
      if (level == 0) return;
      add_origins_of_either(after, before, [&](const Set* later, unsigned other, Set* sooner) {
        tracks_->add_origins(later, kBothAxes, other, sooner);
      });
    });
    budget_.spend(before.size());
  }
  return with_pair_[moves];
}

// Two helpers take two moves at least, so the levels start there.
template <int Side>
auto EndgameTables<Side>::with_free_pair(int moves) -> Table {
  for (auto level = static_cast<int>(with_free_pair_.size()) + 2; level <= moves; ++level) {
    Table before = with_free_pair_.emplace_back(new_table(pair_index(kCells, 0)));
    if (level > 2) {
      Table after = with_free_pair_[level - 3];
      run_vectorised([&] {
        add_origins_of_either(after, before, [&](const Set* later, unsigned, Set* sooner) {
          tracks_->add_free_origins(later, sooner);
        });
      });
    }
    add_second_helper(level, before);
    budget_.spend(before.size());
  }
  return with_free_pair_[moves - 2];
}

template <int Side>
template <class AddOrigins>
void EndgameTables<Side>::add_origins_of_either(Table after, Table before,
                                                AddOrigins add_origins) const {
  ByCell later;
  for (unsigned other = 0; other < kCells; ++other) {
    const auto for_each_pair = [other](auto visit) {
      unsigned pair = pair_index(other + 1, 0) - other;
      for (unsigned cell = 0; cell < other; ++cell) visit(cell, pair + cell);
      pair += 2 * other;
      for (unsigned cell = other + 1; cell < kCells; pair += cell++) visit(cell, pair);
    };
    Set in_any;
    for_each_pair([&](unsigned cell, unsigned pair) { in_any |= later[cell] = after[pair]; });
    if (!in_any.any()) continue;
    later[other] = {};
    ByCell sooner = later;
    add_origins(later.data(), other, sooner.data());
    for_each_pair([&](unsigned cell, unsigned pair) { before[pair] |= sooner[cell]; });
  }
}

// The ways in which a second helper stops the runner or the first, and only the runner moves before
// that. Free moves commute, so the helpers' are added a level at a time afterwards.
template <int Side>
void EndgameTables<Side>::add_second_helper(int moves, Table before) {
  for (int sooner = 0, later = moves - 1; later > 0; ++sooner, --later) {
    ByCell after;
    if (!minds_axes_) {
      const Table within = with_helper(later);
      const Table within_fewer = with_helper(later - 1);
      for (unsigned first = 0; first < kCells; ++first)
        after[first] = within[first] - within_fewer[first] - alone(later);
      add_stops_of_runner(after, kBothAxes, sooner, before);
      add_stops_of_helper(after, kBothAxes, sooner, before);
      continue;
    }
    // The robot that is stopped has that last axis, and the other may have any.
    NoReboundTables<Side>& tables = without_rebounds();
    tables.with_helper(later);
    for (const unsigned axis : {axis_of(0), axis_of(1)}) {
      for (unsigned first = 0; first < kCells; ++first)
        after[first] = tables.needing_helper(later, axis, 0, first);
      add_stops_of_runner(after, axis, sooner, before);
      for (unsigned first = 0; first < kCells; ++first) {
        after[first] = tables.needing_helper(later, axis_of(0), axis, first) |
                       tables.needing_helper(later, axis_of(1), axis, first);
      }
      add_stops_of_helper(after, axis, sooner, before);
    }
  }
}

// In both, `after` is by the first helper's cell, the stop ends a move along one of the `axes`, and
// the runner makes so many free moves sooner.
template <int Side>
void EndgameTables<Side>::add_stops_of_runner(const ByCell& after, unsigned axes, int sooner,
                                              Table before) const {
  Set used;
  for (const Set& runners : after) used |= runners;
  std::vector<std::array<Set, 4>> origins(kCells);
  used.for_each([&](unsigned cell) {
    for (int heading = 0; heading < 4; ++heading) {
      if ((axis_of(heading) & axes) != 0)
        origins[cell][heading] = board_.within_rook_moves(board_.arrivals(cell, heading), sooner);
    }
  });
  for (unsigned first = 0; first < kCells; ++first) {
    after[first].for_each([&](unsigned cell) {
      for (int heading = 0; heading < 4; ++heading) {
        const int second = board_.geometry().next_cell(cell, heading);
        if (second >= 0 && second != static_cast<int>(first))
          before[pair_index(first, second)] |= origins[cell][heading];
      }
    });
  }
}

template <int Side>
void EndgameTables<Side>::add_stops_of_helper(const ByCell& after, unsigned axes, int sooner,
                                              Table before) const {
  tracks_->for_each(axes, [&](auto track) {
    for (auto stop = track.begin(); stop != track.end(); ++stop) {
      if (stop->ahead == Tracks<Side>::kWall || !after[stop->cell].any()) continue;
      const Set runners = board_.within_rook_moves(after[stop->cell], sooner);
      for (auto from = stop + 1; from != track.end(); ++from) {
        if (from->cell != stop->ahead) before[pair_index(from->cell, stop->ahead)] |= runners;
      }
    }
  });
}

// Not the whole classes, so that no code is made for pairs on the larger board.
template EndgameTables<16>::EndgameTables(const BoardTables<16>&, bool, Budget&);
template Endgames<16> EndgameTables<16>::promising(int, int);
template Endgames<16> EndgameTables<16>::hopeful(int, int);
template EndgameTables<kMaxSide>::EndgameTables(const BoardTables<kMaxSide>&, bool, Budget&);
template Endgames<kMaxSide> EndgameTables<kMaxSide>::promising(int, int);
template Endgames<kMaxSide> EndgameTables<kMaxSide>::hopeful(int, int);

}  // namespace carom::ricochet
