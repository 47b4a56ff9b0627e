#include "puzzles/pegs/solver/wide_solver.hpp"

#include <algorithm>

#include "input/diagnostics.hpp"
#include "puzzles/pegs/solver/position_class.hpp"
#include "puzzles/pegs/solver/spread.hpp"

namespace carom::pegs {
namespace {

constexpr int kMostNarrowHoles = 8 * sizeof(Pegs);

class WideBeam {
 public:
  struct Pass {
    std::vector<Jump> jumps;  // of the longest game that it found
    WidePegs left = 0;
    bool saw_everything = true;
  };

  WideBeam(const Game& game, Budget& budget)
      : lines_(game),
        finish_(game.finish ? peg_in<WidePegs>(lines_.hole_at(*game.finish)) : 0),
        budget_(budget) {}

  const LinesOf<WidePegs>& lines() const { return lines_; }
  WidePegs finish() const { return finish_; }

  Pass run(std::size_t width) const {
    Pass pass;
    std::vector<Layer> layers;
    for (Layer layer({Node{lines_.start()}}, budget_); !layer.empty();
         layer = successors(layers.back())) {
      pass.saw_everything = pass.saw_everything && layer.size() <= width;
      layer.resize(std::min(layer.size(), width));
      layer.shrink_to_fit();
      layers.push_back(std::move(layer));
    }
    // A last peg on the finish has no spread, so it comes first.
    Node node = layers.back().front();
    pass.left = node.pegs;
    for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
      const Node after = std::exchange(node, layers.back()[node.parent]);
      pass.jumps.insert(pass.jumps.begin(), lines_.jump_between(node.pegs, after.pegs));
    }
    return pass;
  }

 private:
  struct Node {
    WidePegs pegs = 0;
    std::int64_t spread = 0;
    std::size_t parent = 0;
  };
  using Layer = BudgetVector<Node>;

  // The most compact first, as they are the likeliest to go on.
  Layer successors(const Layer& layer) const {
    Layer next(budget_);
    for (std::size_t parent = 0; parent < layer.size(); ++parent) {
      budget_.spend(lines_.all().size() / 8);
      lines_.for_each_jump(layer[parent].pegs, [&](int /*from*/, int /*to*/, WidePegs after) {
        next.push_back({after, scatter_of(lines_, after, finish_).times_count, parent});
      });
    }
    std::sort(next.begin(), next.end(), [this](const Node& one, const Node& other) {
      budget_.spend();  // a wide layer takes seconds to sort
      return std::tie(one.spread, one.pegs, one.parent) <
             std::tie(other.spread, other.pegs, other.parent);
    });
    const auto is_same = [](const Node& one, const Node& other) { return one.pegs == other.pegs; };
    next.erase(std::unique(next.begin(), next.end(), is_same), next.end());
    return next;
  }

  LinesOf<WidePegs> lines_;
  WidePegs finish_;
  Budget& budget_;
};

}  // namespace

bool is_wide(const Game& game) {
  return game.board.size() - std::ranges::count(game.board.values(), Place::kNoHole) >
         kMostNarrowHoles;
}

void require_narrow(const Game& game, const Message& what) {
  if (is_wide(game))
    throw BadInput(0, {"{} takes a board of at most {} holes", what, kMostNarrowHoles});
}

Result solve_wide(const Game& game, Budget& budget) {
  const WideBeam beam(game, budget);
  const PositionClasses classes(beam.lines());
  if (const auto why = game.finish ? classes.argument_against(*game.finish) : std::nullopt)
    return Result::unsolvable(*why);
  const int fewest = classes.fewest_pegs();
  budget.prove_at_least(fewest);
  for (std::size_t width = 4;; width *= 4) {
    const WideBeam::Pass pass = beam.run(width);
    const int left = pegs_in(pass.left);
    if (game.finish ? pass.left == beam.finish() : left == fewest || pass.saw_everything)
      return Result::solved(left, names_of(pass.jumps));
    if (pass.saw_everything) return Result::unsolvable();
    if (!game.finish && (!budget.best() || left < budget.best()->cost))
      budget.note_best(names_of(pass.jumps), left);
  }
}

std::vector<Jump> long_game_by_wide_beam(const Game& game, std::size_t width, Budget& budget) {
  return WideBeam(game, budget).run(width).jumps;
}

}  // namespace carom::pegs
