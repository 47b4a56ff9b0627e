// Counts and lists the shortest solutions of any game in the plainest way: the twin that
// `SolutionGraph` and the searches that feed it are tested against.
#pragma once

#include <unordered_map>
#include <vector>

#include "search/breadth_first.hpp"

namespace carom {

// `Game` is as for `breadth_first`. The solutions come in no particular order.
template <class Game>
Result all_shortest(const Game& game, const typename Game::State& start, std::optional<int> limit,
                    std::size_t most_listed, Budget& budget) {
  using State = typename Game::State;
  struct Ways {
    Count count;
    std::vector<std::pair<State, typename Game::Move>> last_moves;
  };
  using Layer = std::unordered_map<State, Ways, typename Game::Hash>;

  Result result = breadth_first(game, start, limit, budget);
  if (!result.answer) return result;
  // Every sequence of that length, however wasteful: one that wins cannot have wasted a move.
  std::vector<Layer> layers{{{start, {1, {}}}}};
  while (layers.size() <= result.moves.size()) {
    Layer next;
    for (const auto& [state, ways] : layers.back()) {
      for (const auto& [move, after] : game.successors(state)) {
        budget.spend();
        next[after].count += ways.count;
        next[after].last_moves.emplace_back(state, move);
      }
    }
    layers.push_back(std::move(next));
  }

  Moves moves = result.moves;
  const std::function<void(std::size_t, const State&)> list_ways_to = [&](std::size_t made,
                                                                          const State& state) {
    if (result.solutions.size() == most_listed) return;
    if (made == 0) result.solutions.push_back(moves);
    for (const auto& [before, move] : layers[made].at(state).last_moves) {
      moves[made - 1] = name_of(move);
      list_ways_to(made - 1, before);
    }
  };
  result.solution_count = 0;
  for (const auto& [state, ways] : layers.back()) {
    if (!game.is_won(state)) continue;
    *result.solution_count += ways.count;
    list_ways_to(moves.size(), state);
  }
  return result;
}

}  // namespace carom
