// A* over sets of positions.
//
// The "runner" is the robot that goes for the goal. One record holds a placement of the helpers and
// the set of all runner cells reached with it. The search goes a layer at a time, where a
// position's layer is the moves made plus the runner's rook distance.
//
//   A helper's move leaves the rook distance alone, so it always leads to the next layer, and takes
//   the record's whole set along in one OR. Only runner cells in the helper's path need more care.
//
//   A runner's move stays in the record, and leads to the same layer, the next or the one after, as
//   the rook distance falls, stays or rises.
//
// The rook distance is consistent, so a position is first reached in its lowest layer and is never
// expanded twice, and the first layer to hold the goal is the length of a shortest solution.
//
// Bytes per record on the boxed board: 68, and its share of the index and the history.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/cpu.hpp"
#include "core/growing_array.hpp"
#include "puzzles/ricochet/board_tables.hpp"
#include "puzzles/ricochet/history.hpp"
#include "puzzles/ricochet/optimal_ways.hpp"
#include "puzzles/ricochet/placement_index.hpp"

namespace carom::ricochet {

template <int Side, int HelperCount>
class SetSearch {
 public:
  using Placement = Helpers<Side, HelperCount>;

  // The runner's rook distance must be finite.
  SetSearch(const BoardTables<Side>& board, unsigned runner, Placement helpers, Budget& budget)
      : board_(board),
        budget_(budget),
        slides_(board.slides()),
        index_(budget),
        placements_(budget),
        reached_(budget),
        closed_(budget),
        history_(budget),
        gains_(budget),
        retreats_(budget),
        layer_(board.rook_distance(runner)) {
    add_record({});  // stands for kNoRecord
    offer_if(true, helpers, board.only(runner));
    accept_offers();
  }

  // No solution is shorter than this.
  int layer() const { return layer_; }

  // Completes the layer with the runner's moves. Returns where the helpers are when it is on the
  // goal; after that the search is over.
  std::vector<Placement> close_layer(Wanted wanted) {
    history_.begin_layer(layer_);
    gains_.clear();
    std::vector<Placement> winners;
    run_vectorised([&] { close_records(wanted, winners); });
    return winners;
  }

  // Starts the next layer, with the helpers' moves from the one just closed.
  void open_next_layer() {
    ++layer_;
    run_vectorised([this] {
      for (const RecordCells& gain : gains_) {
        move_helpers(placements_[gain.record], gain.cells);
        budget_.spend();
      }
      accept_offers();
    });
  }

  // Whether every reachable position has been seen: nothing moves on from two empty layers.
  bool exhausted() const { return layer_ >= last_layer_with_gains_ + 2; }

  // Whether a position was reached in that many moves, and no fewer.
  bool reached_in(int moves, Placement helpers, unsigned runner) const {
    return history_.has(moves + board_.rook_distance(runner), index_.find(helpers), runner);
  }

 private:
  using Set = CellSet<Side>;

  struct RecordCells {
    RecordNumber record;
    Set cells;
  };

  // Enough look-ups under way to hide the time that memory takes to answer one.
  static constexpr std::size_t kOffersInBatch = 128;
  // Each cell in a helper's row and column may hold the runner, and each of four ways be clear.
  static constexpr std::size_t kMostOffersFromRecord = HelperCount * (2 * Side + 4) + 1;

  void close_records(Wanted wanted, std::vector<Placement>& winners) {
    const std::size_t due_retreats = retreats_.size();
    for (RecordNumber record = 1; record < reached_.size(); ++record) {
      if (!(reached_[record] - closed_[record]).any()) continue;
      if (close_record(record)) [[unlikely]] {
        winners.push_back(placements_[record]);
        if (wanted == Wanted::kOneWay) return;
      }
      budget_.spend();
    }
    if (!gains_.empty()) last_layer_with_gains_ = layer_;
    for (std::size_t i = 0; i < due_retreats; ++i)
      reached_[retreats_[i].record] |= retreats_[i].cells;
    retreats_.drop_first(due_retreats);
  }

  // Returns whether the runner reached the goal.
  bool close_record(RecordNumber record) {
    const auto helpers = placements_[record].cells();
    slides_.toggle_all(helpers);
    auto* const gained = history_.room_for_cells();
    std::size_t gained_count = 0;

    Set reached = reached_[record];
    Set nearer;  // where the runner's moves lead, by what they do to its rook distance
    Set level;
    Set anywhere;
    for (Set fresh = reached - closed_[record]; fresh.any(); reached |= fresh) {
      fresh.for_each([&](unsigned from) {
        gained[gained_count++] = from;
        Set stops;
        for (const unsigned to : slides_.stops(from)) stops |= board_.only(to);
        const int distance = board_.rook_distance(from);
        nearer |= stops & board_.at_rook_distance(distance - 1);
        level |= stops & board_.at_rook_distance(distance);
        anywhere |= stops;
      });
      fresh = nearer - reached;
    }

    slides_.toggle_all(helpers);
    history_.add_visit(record, gained_count);
    gains_.push_back({record, reached - closed_[record]});
    closed_[record] = reached;
    reached_[record] = reached | level;  // this layer will not look at the record again
    const Set farther = anywhere - reached - level;
    retreats_.push_back_if(farther.any(), {record, farther});
    return (reached & board_.only(board_.goal())).any();
  }

  void move_helpers(Placement helpers, Set runners) {
    slides_.toggle_all(helpers.cells());
    for (int mover = 0; mover < HelperCount; ++mover) {
      const unsigned from = helpers.cell(mover);
      const auto stops = slides_.stops(from);
#pragma GCC unroll 4
      for (int direction = 0; direction < 4; ++direction) {
        const unsigned to = stops[direction];
        const Set in_the_way = runners & board_.path(from, to, direction);
        if (!in_the_way.any()) [[likely]] {
          offer_if(to != from, helpers.moved(mover, to), runners);
          continue;
        }
        const Set clear = runners - in_the_way;
        offer_if(clear.any(), helpers.moved(mover, to), clear);
        in_the_way.for_each([&](unsigned runner) {
          const unsigned short_of_runner = runner - Slides<Side>::kStep[direction];
          offer_if(short_of_runner != from, helpers.moved(mover, short_of_runner),
                   board_.only(runner));
        });
      }
    }
    slides_.toggle_all(helpers.cells());
    if (offer_count_ >= kOffersInBatch) accept_offers();
  }

  // Writing an offer that is not wanted costs less than a branch that cannot be predicted.
  void offer_if(bool wanted, Placement helpers, const Set& cells) {
    offered_helpers_[offer_count_] = helpers;
    offered_cells_[offer_count_] = cells;
    offer_count_ += wanted ? 1 : 0;
  }

  // In three passes, each of which asks for the memory that the next one needs.
  void accept_offers() {
    const std::size_t count = std::exchange(offer_count_, 0);
    for (std::size_t i = 0; i < count; ++i) {
      places_[i] = index_.address_of(offered_helpers_[i]);
      index_.prefetch(places_[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      RecordNumber& record = index_.slot_at(places_[i]);
      if (record == kNoRecord) record = add_record(offered_helpers_[i]);
      places_[i] = record;
      __builtin_prefetch(&reached_[record]);
    }
    for (std::size_t i = 0; i < count; ++i) reached_[places_[i]] |= offered_cells_[i];
  }

  RecordNumber add_record(Placement helpers) {
    if (reached_.size() == std::numeric_limits<RecordNumber>::max())
      throw Stopped(StopReason::kMemory);
    placements_.push_back(helpers);
    reached_.push_back({});
    closed_.push_back({});
    return static_cast<RecordNumber>(reached_.size() - 1);
  }

  const BoardTables<Side>& board_;
  Budget& budget_;
  Slides<Side> slides_;
  PlacementIndex<Side, HelperCount> index_;

  // The records, a column each, because offers land all over `reached_` and touch nothing else.
  GrowingArray<Placement> placements_;
  GrowingArray<Set> reached_;
  GrowingArray<Set> closed_;  // the reached cells whose runner's moves have been made
  History<Side> history_;

  GrowingArray<RecordCells> gains_;  // of the layer closed last
  // Runner's moves that wait a layer: marking them earlier would close them too soon.
  GrowingArray<RecordCells> retreats_;

  template <class T>
  using ByOffer = std::array<T, kOffersInBatch + kMostOffersFromRecord>;
  ByOffer<Placement> offered_helpers_{};
  ByOffer<Set> offered_cells_{};
  ByOffer<std::uint64_t> places_{};  // in the index, and then among the records
  std::size_t offer_count_ = 0;

  int layer_;
  int last_layer_with_gains_ = layer_;
};

}  // namespace carom::ricochet
