// Deals the puyos of a nazo puzzle's pairs out again in every way. Falls of garbage and fixed pairs
// stay as they are.

#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

class PairDealer {
 public:
  PairDealer(Game game, const std::function<bool(AnySetup)>& visit, Budget& budget)
      : game_(std::move(game)), visit_(visit), budget_(budget) {
    for (const Step& step : game_.steps) {
      if (!is_free(step)) continue;
      ++left_[kColors.find(step.pivot)];
      ++left_[kColors.find(step.partner)];
    }
  }

  // Returns whether to go on. A pair that is turned round counts as the same pair.
  bool deal_from(std::size_t index) {
    if (index == game_.steps.size())
      return answer(game_, {Ask::kAll, 0}, budget_).solution_count != 1 || visit_(game_);
    if (!is_free(game_.steps[index])) return deal_from(index + 1);
    bool goes_on = true;
    for (std::size_t pivot = 0; pivot < kColors.size(); ++pivot) {
      for (std::size_t partner = pivot; partner < kColors.size() && goes_on; ++partner) {
        game_.steps[index] = {kColors[pivot], kColors[partner]};
        --left_[pivot];
        --left_[partner];
        if (left_[pivot] >= 0 && left_[partner] >= 0) goes_on = deal_from(index + 1);
        ++left_[pivot];
        ++left_[partner];
      }
    }
    return goes_on;
  }

 private:
  static bool is_free(const Step& step) { return step.is_pair() && !step.is_fixed; }

  Game game_;
  const std::function<bool(AnySetup)>& visit_;
  Budget& budget_;
  std::array<int, kColors.size()> left_{};  // by colour
};

}  // namespace

void permute(const Game& game, const std::function<bool(AnySetup)>& visit, Budget& budget) {
  if (!game.goal) throw BadInput(0, {"{} is for a puzzle with a goal", "--permute"});
  PairDealer(game, visit, budget).deal_from(0);
}

}  // namespace carom::puyo
