#include "puzzle/playback.hpp"

#include <algorithm>

#include "input/diagnostics.hpp"
#include "text/strings.hpp"

namespace carom {

void fail_move(std::size_t index, const std::string& word, const Message& expected) {
  throw BadInput(0, {"move {}: expected {}, found {}", index + 1, expected, excerpt(word)});
}

Playback::Playback(StatePtr start, Moves words)
    : state_(std::move(start)), moves_(state_->parse(std::move(words))) {}

std::int64_t Playback::advance(std::int64_t most) {
  if (refusal_) return 0;
  if (const std::int64_t ticks = state_->run(most); ticks > 0) return ticks;
  if (played_ == moves_.size() || state_->is_lost()) return 0;
  const std::string& move = moves_[played_++];
  refusal_ = refusal_of(move);
  if (!refusal_) state_->apply(move);
  return 1;
}

std::optional<Message> Playback::refusal_of(const std::string& move) const {
  if (state_->is_won()) return "the game is already over, so no move may follow";
  if (has_limit_ && state_->limit() == state_->moves_made())
    return counted(state_->moves_made(), "only {} move is allowed", "only {} moves are allowed");
  return state_->refusal(move);
}

Outcome Playback::play_to_end(Budget& budget) {
  while (advance(kAllIdleSteps) > 0) budget.spend(step_cost());
  return outcome();
}

Scene Playback::scene() const {
  Scene scene = state_->scene();
  if (refusal_) scene.trails.clear();
  // Where moves are cells, a view that cannot show everything opens where they will be.
  const auto first = played_ == 0 && !moves_.empty() ? parse_cell(moves_.front()) : std::nullopt;
  if (first && scene.tiles.contains(*first)) scene.focus = *first;
  return scene;
}

Outcome Playback::outcome() const {
  const auto last_move = static_cast<std::int64_t>(played_);
  if (refusal_) return {Ending::kIllegal, std::nullopt, last_move};
  // What is lost before the first move is no move's fault.
  if (state_->is_lost() && played_ > 0) return {Ending::kLost, std::nullopt, last_move};
  std::optional<Answer> answer = state_->answer();
  return {answer ? Ending::kFinished : Ending::kUnfinished, std::move(answer), last_move};
}

std::vector<Action> actions_in(const GameState& state) {
  std::vector<Action> actions;
  if (state.is_won() || state.is_lost() || state.limit() == state.moves_made()) return actions;
  const std::optional<std::string> key = state.key();
  for (const auto& [move, after] : state.successors()) {
    if (key && after->key() == key) continue;
    Action action = state.action(move).value();
    const auto last_of_piece =
        std::ranges::find(actions.rbegin(), actions.rend(), action.from, &Action::from);
    actions.insert(last_of_piece == actions.rend() ? actions.end() : last_of_piece.base(),
                   std::move(action));
  }
  return actions;
}

}  // namespace carom
