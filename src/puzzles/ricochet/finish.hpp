// Finds a solution that is a few layers beyond a set search, if there is one.
#pragma once

#include <atomic>
#include <optional>

#include "puzzles/ricochet/lookahead.hpp"
#include "puzzles/ricochet/walk_back.hpp"

namespace carom::ricochet {

// There must be no solution of fewer moves.
template <int HelperCount>
class Finish {
 public:
  using Search = SetSearch<kBoxedSide, HelperCount>;

  Finish(const BoardTables<kBoxedSide>& board, const Endings& endings, const Search& search,
         int length)
      : board_(board), endings_(endings), search_(search), length_(length) {}

  std::optional<std::vector<CellMove>> moves(Budget& budget) const {
    const std::optional<std::size_t> batch = first_winning_batch(budget);
    if (!batch) return std::nullopt;
    Ahead ahead = make_lookahead();
    for (std::size_t i = *batch;; ++i) {
      const auto [helpers, runners, layer] = search_.frontier(i);
      for (unsigned runner = 0; runner < Endings::kCells; ++runner) {
        if (!runners.has(runner) || !ahead.wins(helpers, board_.only(runner), length_ - layer))
          continue;
        std::vector<CellMove> moves =
            WalkBack<kBoxedSide, HelperCount>(board_, search_, helpers, runner)
                .moves(layer - board_.rook_distance(runner));
        for (Robots at{helpers, runner}; std::ssize(moves) < length_;)
          moves.push_back(make_winning_move(at, length_ - static_cast<int>(moves.size()), ahead));
        return moves;
      }
    }
  }

 private:
  using Ahead = Lookahead<HelperCount>;
  static constexpr std::size_t kBatch = 64;

  struct Robots {
    typename Ahead::Placement helpers;
    unsigned runner;
  };

  Ahead make_lookahead() const { return {board_, endings_, length_ - search_.layer()}; }

  // The first, so that the moves do not depend on how the threads share the work.
  std::optional<std::size_t> first_winning_batch(Budget& budget) const {
    constexpr std::size_t kFewestToShare = 4096;
    constexpr std::size_t kRound = 1024 * kBatch;
    const std::size_t size = search_.frontier_size();
    for (std::size_t first = 0; first < size; first += kRound) {
      const std::size_t end = std::min(first + kRound, size);
      std::atomic<std::size_t> taken = first;
      std::vector<std::size_t> winners(budget.threads(), size);
      std::atomic<std::uint64_t> expanded = 0;
      const auto work = [&](unsigned thread) {
        Ahead ahead = make_lookahead();
        for (std::size_t own = 0; (own = taken.fetch_add(kBatch)) < end;) {
          if (!batch_wins(ahead, own, std::min(own + kBatch, end))) continue;
          winners[thread] = own;
          taken = end;
        }
        expanded += ahead.expanded();
      };
      size < kFewestToShare ? work(0) : budget.on_each_thread(work);
      budget.spend(expanded + (end - first) / kBatch);
      if (std::ranges::min(winners) < size) return std::ranges::min(winners);
    }
    return std::nullopt;
  }

  bool batch_wins(Ahead& ahead, std::size_t first, std::size_t end) const {
    run_vectorised([&] {
      for (std::size_t i = first; i < end; ++i) {
        const auto [helpers, runners, layer] = search_.frontier(i);
        ahead.add(helpers, runners, length_ - layer);
      }
    });
    return ahead.any_wins();
  }

  CellMove make_winning_move(Robots& at, int moves_left, Ahead& ahead) const {
    Slides<kBoxedSide> slides = board_.slides();
    slides.toggle_all(at.helpers.cells());
    slides.toggle(at.runner);
    for (int mover = 0; mover <= HelperCount; ++mover) {
      const unsigned from = mover < HelperCount ? at.helpers.cell(mover) : at.runner;
      for (int direction = 0; direction < 4; ++direction) {
        const unsigned to = slides.stops(from)[direction];
        const Robots after = mover < HelperCount ? Robots{at.helpers.moved(mover, to), at.runner}
                                                 : Robots{at.helpers, to};
        if (!ahead.wins(after.helpers, board_.only(after.runner),
                        moves_left - 1 - board_.rook_distance(after.runner)))
          continue;
        at = after;
        return {from, to, direction};
      }
    }
    throw std::logic_error("a winning position has no winning move");
  }

  const BoardTables<kBoxedSide>& board_;
  const Endings& endings_;
  const Search& search_;
  int length_;
};

}  // namespace carom::ricochet
