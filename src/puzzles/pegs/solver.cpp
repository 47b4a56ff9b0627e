// A beam search, repeated with a wider beam until its result is proved.
//
// Layer n holds positions after n jumps. A layer wider than the beam keeps only its most compact
// positions, which are the likeliest to go on. A pass proves its game the best if it reaches the
// fewest pegs that the position class allows, or if it never had to drop a position.

#include <algorithm>

#include "puzzles/pegs/bitboard.hpp"
#include "puzzles/pegs/pegs.hpp"
#include "search/flat_table.hpp"

namespace carom::pegs {
namespace {

using Layer = BudgetVector<Pegs>;

class BeamPass {
 public:
  BeamPass(const Bitboard& board, std::size_t width, Budget& budget)
      : board_(board), budget_(budget) {
    for (Layer layer({board.start()}, budget); !layer.empty(); layer = successors(layers_.back())) {
      if (layer.size() > width) keep_most_compact(layer, width);
      layers_.push_back(std::move(layer));
    }
  }

  bool saw_everything() const { return saw_everything_; }
  int pegs_left() const { return std::popcount(layers_.back().front()); }

  std::vector<Jump> jumps() const {
    std::vector<Jump> jumps(layers_.size() - 1);
    Pegs after = layers_.back().front();
    for (std::size_t made = jumps.size(); made > 0; --made) {
      const Pegs before = *std::ranges::find_if(
          layers_[made - 1], [&](Pegs candidate) { return leads_to(candidate, after); });
      jumps[made - 1] = board_.jump_between(before, after);
      after = before;
    }
    return jumps;
  }

 private:
  struct Seen {
    Pegs key;  // never 0: a jump leaves a peg
  };

  Layer successors(const Layer& layer) const {
    Layer next(budget_);
    constexpr std::size_t kUsualJumps = 4;
    next.reserve(layer.size() * kUsualJumps);
    FlatTable<Seen> seen(budget_, layer.size() * kUsualJumps);
    for (const Pegs pegs : layer) {
      budget_.spend();
      board_.for_each_jump(pegs, [&](Pegs after) {
        if (seen.insert(after)) next.push_back(after);
      });
    }
    return next;
  }

  // By counting, not sorting: it is linear, and gives the same beam with any standard library.
  void keep_most_compact(Layer& layer, std::size_t width) {
    saw_everything_ = false;
    std::vector<std::size_t> counts(Bitboard::kMostSpread + 1);
    for (const Pegs pegs : layer) {
      ++counts[board_.spread(pegs)];
      budget_.spend();
    }
    int widest = 0;
    for (; counts[widest] < width; ++widest) width -= counts[widest];
    Layer kept(budget_);
    for (const Pegs pegs : layer) {
      budget_.spend();
      const int spread = board_.spread(pegs);
      if (spread > widest || (spread == widest && width == 0)) continue;
      if (spread == widest) --width;
      kept.push_back(pegs);
    }
    layer = std::move(kept);
  }

  bool leads_to(Pegs before, Pegs after) const {
    bool found = false;
    if (std::popcount(before ^ after) == 3) {
      board_.for_each_jump(before, [&](Pegs next) { found |= next == after; });
    }
    return found;
  }

  const Bitboard& board_;
  Budget& budget_;
  std::vector<Layer> layers_;
  bool saw_everything_ = true;
};

}  // namespace

Result solve(const Board& board, Budget& budget) {
  constexpr std::size_t kFirstWidth = 4;
  constexpr std::size_t kWidening = 16;
  const Bitboard bitboard(board);
  const int fewest = bitboard.fewest_by_position_class();
  budget.prove_at_least(fewest);
  for (std::size_t width = kFirstWidth;; width *= kWidening) {
    const BeamPass pass(bitboard, width, budget);
    if (pass.saw_everything() || pass.pegs_left() == fewest) {
      return Result::solved(pass.pegs_left(), names_of(pass.jumps()));
    }
  }
}

}  // namespace carom::pegs
