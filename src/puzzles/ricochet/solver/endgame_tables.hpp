// Which positions are within a few moves of the goal, found backwards from it in smaller games.
//
// `promising(k)` holds the positions that the runner and one or two helpers win in k moves if no
// other robot is in the way. They nearly always win, so they give short solutions long before the
// search gets there.
//
// `hopeful(k)` holds every position that really wins in k moves, and some more, so the search can
// drop all others. It comes from an easier game, of which every real solution is also one:
//
//   at its end, the runner is stopped by walls alone;
//   before that, the runner and one helper are stopped by walls and by each other;
//   before that, one of them is stopped by a second helper;
//   and before that, all three stop wherever they like, as further helpers might let them.
//
// For example:
//
//   R . . .    R is one rook move from the goal *, but no wall stops it there.
//   * . . .    With a helper on a, R goes down and is stopped on the goal.
//   a . . b    With a helper on b, that one goes left to a, and then R goes down.
//
// So R's cell is in `with_helper[a]` from 1 move on, and in `with_helper[b]` from 2 on.
//
// Tables by pairs of cells take as long as thousands of positions, so a short search has coarser
// ones: in those, the free stops begin one stage sooner or from the start.
//
// Invariants:
//
//   1. Level k of every table is made from levels up to k - 1, and holds level k - 1.
//   2. `with_helper` holds `alone`, for every cell: a helper that is not needed is not in the way.
//   3. A helper in the tables may do what any of the real ones can, where deflectors tell them
//      apart. That only adds positions.
//   4. So does ignoring a rule. The no-rebound rule is kept only in the promises of one helper, and
//      in the first two stages of the finest hopeful tables.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "core/budget_allocator.hpp"
#include "puzzles/ricochet/solver/no_rebound_tables.hpp"

namespace carom::ricochet {

template <int Side>
class EndgameTables {
 public:
  // A larger board has 16 times the pairs, each with four times the bits.
  static constexpr int kMostNamedHelpers = Side == 16 ? 2 : 1;

  EndgameTables(const BoardTables<Side>& board, bool no_rebound, Budget& budget);
  EndgameTables(const EndgameTables&) = delete;
  EndgameTables& operator=(const EndgameTables&) = delete;
  ~EndgameTables() = default;

  // Both look at this many of the helpers at a time, and build the levels that are missing. What
  // they return lasts as long as the tables.
  Endgames<Side> promising(int moves, int named_helpers);
  Endgames<Side> hopeful(int moves, int named_helpers);

 private:
  using Set = CellSet<Side>;
  static constexpr unsigned kCells = Side * Side;
  using ByCell = std::array<Set, kCells>;
  using Table = std::span<Set>;
  using Levels = std::vector<Table>;

  Table new_table(std::size_t size);
  const Tracks<Side>& tracks();
  NoReboundTables<Side>& without_rebounds();

  const Set& alone(int moves) const;
  const Set& by_rook_moves(int moves) const;
  Table with_helper(int moves);
  const Set* by_the_rules(int moves);
  Table with_free_helper(int moves);
  Table with_pair(int moves);
  Table with_free_pair(int moves);

  template <class AddOrigins>
  void add_origins_of_either(Table after, Table before, AddOrigins add_origins) const;
  void add_second_helper(int moves, Table before);
  void add_stops_of_runner(const ByCell& after, unsigned axes, int sooner, Table before) const;
  void add_stops_of_helper(const ByCell& after, unsigned axes, int sooner, Table before) const;

  const BoardTables<Side>& board_;
  Budget& budget_;
  bool minds_axes_;
  std::optional<Tracks<Side>> tracks_;
  std::optional<NoReboundTables<Side>> without_rebounds_;
  std::deque<ZeroedArray<Set>> memory_;
  Table spare_;

  // By the moves that are left. "Free" robots stop wherever they like.
  std::vector<Set> alone_;
  std::vector<Set> by_rook_moves_;
  Levels with_helper_;
  Levels with_free_helper_;
  Levels with_pair_;
  Levels with_free_pair_;
};

}  // namespace carom::ricochet
