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
#include "puzzles/ricochet/set_moves.hpp"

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

  struct Positions {
    Placement helpers;
    CellSet<Side> runners;
    int layer;
  };

  // After a layer is closed, every longer solution passes through one of these: the layer's own
  // positions, and those that a runner's move reached by skipping it.
  std::size_t frontier_size() const { return gains_.size() + due_retreats_; }
  Positions frontier(std::size_t index) const {
    const bool is_gain = index < gains_.size();
    const RecordCells& found = is_gain ? gains_[index] : retreats_[index - gains_.size()];
    return {placements_[found.record], found.cells, is_gain ? layer_ : layer_ + 1};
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
  static constexpr std::size_t kMostOffersFromRecord = kMostHelperMoves<Side, HelperCount> + 1;

  void close_records(Wanted wanted, std::vector<Placement>& winners) {
    retreats_.drop_first(due_retreats_);
    due_retreats_ = retreats_.size();
    for (RecordNumber record = 1; record < reached_.size(); ++record) {
      if (!(reached_[record] - closed_[record]).any()) continue;
      if (close_record(record)) [[unlikely]] {
        winners.push_back(placements_[record]);
        if (wanted == Wanted::kOneWay) return;
      }
      budget_.spend();
    }
    if (!gains_.empty()) last_layer_with_gains_ = layer_;
    for (std::size_t i = 0; i < due_retreats_; ++i)
      reached_[retreats_[i].record] |= retreats_[i].cells;
  }

  // Returns whether the runner reached the goal.
  bool close_record(RecordNumber record) {
    const auto helpers = placements_[record].cells();
    slides_.toggle_all(helpers);
    auto* const gained = history_.room_for_cells();
    std::size_t gained_count = 0;

    Set reached = reached_[record];
    RunnerStops<Side> stops;
    for (Set fresh = reached - closed_[record]; fresh.any(); reached |= fresh) {
      fresh.for_each([&](unsigned from) {
        gained[gained_count++] = from;
        stops.add(board_, slides_, from);
      });
      fresh = stops.nearer - reached;
    }

    slides_.toggle_all(helpers);
    history_.add_visit(record, gained_count);
    gains_.push_back({record, reached - closed_[record]});
    closed_[record] = reached;
    reached_[record] = reached | stops.level;  // this layer will not look at the record again
    const Set farther = stops.anywhere - reached - stops.level;
    retreats_.push_back_if(farther.any(), {record, farther});
    return (reached & board_.only(board_.goal())).any();
  }

  void move_helpers(Placement helpers, Set runners) {
    slides_.toggle_all(helpers.cells());
    offer_helper_moves(board_, slides_, helpers, runners,
                       [this](bool is_move, Placement moved, const Set& cells) {
                         offer_if(is_move, moved, cells);
                       });
    slides_.toggle_all(helpers.cells());
    if (offer_count_ >= kOffersInBatch) accept_offers();
  }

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
  std::size_t due_retreats_ = 0;  // the first of them, which lead to the next layer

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
