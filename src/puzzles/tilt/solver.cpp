// Breadth-first search in which a tilt costs one table look-up a marble.
//
// A state is its marbles as sorted words, cell * 2 + (1 if blue), padded with kGone.

#include <algorithm>
#include <span>

#include "puzzles/tilt/tilt.hpp"
#include "search/state_store.hpp"

namespace carom::tilt {
namespace {

using Word = std::uint16_t;
constexpr Word kGone = 0xFFFF;
static_assert(kMaxSide * kMaxSide * 2 <= kGone);

enum class Roll : std::uint8_t { kGoesOn, kWins, kLoses };

class Roller {
 public:
  explicit Roller(const Grid<Ground>& ground)
      : steps_{-ground.cols(), 1, ground.cols(), -1}, piled_(ground.size()) {
    for (const Direction direction : kDirections) {
      std::vector<int>& ends = ends_[index_of(direction)];
      ends.resize(ground.size());
      // Against the direction, so that the cell ahead is always known.
      const bool ascending = steps_[index_of(direction)] < 0;
      for (int i = 0; i < ground.size(); ++i) {
        const int index = ascending ? i : ground.size() - 1 - i;
        const Cell next = neighbour(ground.cell_at(index), direction);
        const Ground ahead = ground.value_or(next, Ground::kWall);
        if (ahead == Ground::kFloor) {
          ends[index] = ends[ground.index(next)];
        } else {
          ends[index] = ahead == Ground::kHole ? kDrops : index;
        }
      }
    }
  }

  // Marbles bound for the same end pile up there, the nearest first.
  Roll roll(std::span<const Word> from, Direction direction, std::span<Word> to) {
    const std::vector<int>& ends = ends_[index_of(direction)];
    const int step = steps_[index_of(direction)];
    const auto marbles = from.first(std::ranges::find(from, kGone) - from.begin());
    std::size_t kept = 0;
    bool blue_dropped = false;
    bool red_remains = false;
    for (std::size_t i = 0; i < marbles.size(); ++i) {
      const Word marble = marbles[step < 0 ? i : marbles.size() - 1 - i];
      const int blue = marble & 1;
      const int end = ends[marble / 2];
      if (end == kDrops) {
        blue_dropped |= blue != 0;
      } else {
        red_remains |= blue == 0;
        to[kept++] = static_cast<Word>((end - step * piled_[end]++) * 2 + blue);
      }
    }
    for (const Word marble : marbles) {
      if (const int end = ends[marble / 2]; end != kDrops) piled_[end] = 0;
    }
    if (blue_dropped) return Roll::kLoses;
    std::ranges::sort(to.first(kept));
    std::ranges::fill(to.subspan(kept), kGone);
    return red_remains ? Roll::kGoesOn : Roll::kWins;
  }

 private:
  static constexpr int kDrops = -1;

  std::array<int, 4> steps_;
  std::array<std::vector<int>, 4> ends_;  // where a lone marble stops, by direction and cell
  std::vector<int> piled_;                // all zero between calls
};

struct Arrival {
  std::uint32_t parent;
  Direction direction;
};

Moves tilts_through(const BudgetVector<Arrival>& arrivals, std::size_t state, Direction last) {
  std::vector<Direction> tilts{last};
  for (; state != 0; state = arrivals[state].parent) tilts.push_back(arrivals[state].direction);
  std::reverse(tilts.begin(), tilts.end());
  return names_of(tilts);
}

std::vector<Word> start_of(const Board& board) {
  std::vector<Word> marbles;
  for (const Marble& marble : board.marbles) {
    marbles.push_back(static_cast<Word>(board.ground.index(marble.at) * 2 + (marble.red ? 0 : 1)));
  }
  std::ranges::sort(marbles);
  return marbles;
}

}  // namespace

Result solve(const Board& board, Budget& budget) {
  std::vector<Word> scratch = start_of(board);

  Roller roller(board.ground);
  StateStore states(scratch.size(), budget);
  states.add(scratch);
  BudgetVector<Arrival> arrivals(1, budget);

  std::uint32_t state = 0;
  for (int depth = 1; state < states.size(); ++depth) {
    if (board.limit && depth > *board.limit) return Result::over_limit();
    budget.prove_at_least(depth);
    for (const std::size_t layer_end = states.size(); state < layer_end; ++state) {
      budget.spend(scratch.size());
      for (const Direction direction : kDirections) {
        if (state != 0 && direction == arrivals[state].direction) continue;  // changes nothing
        const Roll roll = roller.roll(states[state], direction, scratch);
        if (roll == Roll::kWins)
          return Result::solved_in(tilts_through(arrivals, state, direction));
        if (roll == Roll::kGoesOn && states.add(scratch)) arrivals.push_back({state, direction});
      }
    }
  }
  return Result::unsolvable();
}

}  // namespace carom::tilt
