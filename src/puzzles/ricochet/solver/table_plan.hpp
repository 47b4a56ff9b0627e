// How much of the endgame tables is worth building, as a search widens. No answer depends on it.
//
// A level is built once a layer takes several times as long. The figures are entries of a layer for
// each level, and were tuned on the rounds in bench/cases.
#pragma once

#include <algorithm>
#include <cstddef>

#include "puzzles/ricochet/solver/endgame_tables.hpp"

namespace carom::ricochet {

template <int Side>
class TablePlan {
 public:
  // Three helpers seldom need two of them at the end of a long solution, if they may rebound.
  TablePlan(int helpers, bool no_rebound)
      : pair_level_(helpers > 3 || no_rebound ? 8000 : 20'000),
        most_named_(std::min(helpers, EndgameTables<Side>::kMostNamedHelpers)) {}

  void extend_promises(std::size_t width, int moves_left) {
    // The longest only give a large search its first solution sooner.
    const int with_helper =
        std::max(levels(width, kHelperLevel, 9), levels(width, 16 * kHelperLevel, 24));
    if (most_named_ >= 1 && with_helper >= 3 && moves_left > 3)
      with_helper_ = std::max(with_helper_, with_helper);
    const int with_pair = levels(width, pair_level_, 9);
    if (most_named_ == 2 && with_pair >= 5 && moves_left > kMostCutMoves)
      with_pair_ = std::max(with_pair_, with_pair);
  }

  void extend_cuts(std::size_t width, int moves_left) {
    if (most_named_ >= 1 && moves_left <= levels(width, 2 * kHelperLevel, kMostCutMoves))
      cut_by_helper_ = std::max(cut_by_helper_, moves_left);
    // The further ahead they look, the fewer positions they rule out.
    const int most = kMostCutMoves + (width > 30'000 ? 1 : 0) - (width < 8000 ? 1 : 0);
    if (most_named_ == 2 && moves_left > 2 && moves_left <= levels(width, 1200, most))
      cut_by_pair_ = std::max(cut_by_pair_, moves_left);
  }

  int most_promised_moves() const { return std::max(kMostAlone, with_helper_); }

  Endgames<Side> promising(EndgameTables<Side>& tables, int moves) const {
    const Endgames<Side> alone = tables.promising(std::min(moves, most_promised_moves()), 0);
    Endgames<Side> endgames =
        with_helper_ > 0 ? tables.promising(std::min(moves, with_helper_), 1) : alone;
    endgames.always = alone.always;
    // Once most positions are dropped, a shorter solution would save little.
    if (with_pair_ > 0 && cut_by_pair_ < 0)
      endgames.by_pair = tables.promising(std::min(moves, with_pair_), 2).by_pair;
    return endgames;
  }

  int most_named_helpers() const { return most_named_; }
  int helpers_to_cut_by(int moves_left) const {
    if (moves_left <= cut_by_pair_) return 2;
    return moves_left <= cut_by_helper_ ? 1 : 0;
  }

 private:
  static constexpr int kHelperLevel = Side == 16 ? 16 : 500;
  static constexpr int kMostAlone = 12;
  static constexpr int kMostCutMoves = 7;

  static int levels(std::size_t width, std::size_t entries_each, int most) {
    return static_cast<int>(std::min<std::size_t>(width / entries_each, most));
  }

  std::size_t pair_level_;
  int most_named_;
  // How many moves the promising positions are from the goal at most; 0 for no such table.
  int with_helper_ = 0;
  int with_pair_ = 0;
  // With up to so many moves left, hopeful positions are told by one helper, or by two.
  int cut_by_helper_ = -1;
  int cut_by_pair_ = -1;
};

}  // namespace carom::ricochet
