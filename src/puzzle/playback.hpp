// A game being played by the plain rules, a step at a time. This one mechanism checks a solver's
// moves, verifies a user's, and yields the frames of a replay.
#pragma once

#include <limits>

#include "core/budget.hpp"
#include "puzzle/game_state.hpp"

namespace carom {

enum class Ending : std::uint8_t {
  kUnfinished,  // the moves ran out first
  kFinished,    // the game is won, or has a score
  kLost,
  kIllegal,  // the last step was a move that the rules refuse
};

struct Outcome {
  Ending ending = Ending::kUnfinished;
  std::optional<Answer> answer;  // what a finished game achieved
  std::int64_t last_move = 0;    // from 1
};

class Playback {
 public:
  static constexpr std::int64_t kAllIdleSteps = std::numeric_limits<std::int64_t>::max();

  // Throws `BadInput` for a word that is no move.
  Playback(StatePtr start, Moves words);

  // Plays the next tick or move. Where nothing happens in it but steady motion, it goes on through
  // the like steps that follow, up to `most` in all. Returns how many it played: 0 once it is over.
  std::int64_t advance(std::int64_t most);
  Outcome play_to_end(Budget& budget);

  // Which rule fired in what `advance` played last; before that, the task.
  Message caption() const { return refusal_ ? *refusal_ : state_->caption(); }
  Scene scene() const;
  // Meaningful once it is over.
  Outcome outcome() const;
  // About how many cells the last `advance` looked at.
  std::int64_t step_cost() const { return state_->tick_cost(); }

  const GameState& state() const { return *state_; }

 private:
  std::optional<Message> refusal_of(const std::string& move) const;

  StatePtr state_;
  Moves moves_;
  bool has_limit_ = state_->limit().has_value();
  std::size_t played_ = 0;
  std::optional<Message> refusal_;
};

// What a player may do next, by piece. Moves that change nothing are left out.
std::vector<Action> actions_in(const GameState& state);

}  // namespace carom
