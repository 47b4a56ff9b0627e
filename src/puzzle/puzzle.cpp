#include "puzzle/puzzle.hpp"

#include "puzzle/plain_solver.hpp"

namespace carom {

const char* name_of(Topic topic) {
  constexpr std::array kNames{"Follow the rules exactly", "Search a grid",
                              "Search within a simulation", "Try every choice",
                              "Search the positions of a game"};
  return kNames[static_cast<int>(topic)];
}

Message PuzzleInfo::describe(const Answer& answer) const {
  if (answer_words != nullptr) return answer_words(answer);
  const auto* number = std::get_if<std::int64_t>(&answer);
  return number != nullptr ? counted(*number, answer_one, answer_many) : problems.front().asks;
}

Result Instance::run_plain_solver(Budget& budget, const Query& query) const {
  return solve_plainly(start(), query, budget);
}

std::vector<Action> Instance::actions(const Moves& made) const {
  Budget unlimited;
  Playback game = play(made);
  game.play_to_end(unlimited);
  return actions_in(game.state());
}

Result Instance::solve_plainly_after(const Moves& made, Budget& budget) const {
  Playback game = play(made);
  game.play_to_end(budget);
  return solve_from(game.state(), {}, budget);
}

bool PuzzleKind::has_playable_inputs() const {
  Random random(0);
  return random_small(random)->is_playable();
}

InstancePtr PuzzleKind::deal_at_random(Difficulty difficulty, Random& random,
                                       Budget& budget) const {
  constexpr std::array kTried{3, 20, 200};
  if (!has_playable_inputs()) throw BadInput(0, "this puzzle has no moves to play");
  InstancePtr longest;
  std::size_t most_moves = 1;
  for (int tried = 0; tried < kTried[static_cast<int>(difficulty)] || !longest; ++tried) {
    InstancePtr puzzle = random_small(random);
    const Result best = puzzle->run_solver(budget, {});
    const std::size_t moves = std::max(best.moves.size(), best.walk.size());
    if (moves <= most_moves) continue;
    most_moves = moves;
    longest = std::move(puzzle);
  }
  return longest;
}

}  // namespace carom
