// Chooses the search for a round's rules, and for what is asked.

#include <algorithm>

#include "core/text.hpp"
#include "puzzles/ricochet/ricochet.hpp"
#include "puzzles/ricochet/searches.hpp"

namespace carom::ricochet {
namespace {

bool suits_set_search(const Round& round) {
  return round.deflectors.empty() && !round.must_turn;
}

std::optional<Result> find_ways(const Round& round, Wanted wanted, OptimalWays& ways,
                                Budget& budget) {
  return suits_set_search(round) ? find_ways_by_sets(round, ways, budget)
                                 : find_ways_by_positions(round, wanted, ways, budget);
}

// The must-turn rule only forbids, and a long solution nearly always keeps it anyway.
std::optional<Result> solve_ignoring_must_turn(const Round& round, Budget& budget) {
  Round lenient = round;
  lenient.must_turn = false;
  if (!suits_set_search(lenient)) return std::nullopt;
  Result result = solve_by_sets(lenient, budget);
  if (result.answer && !play(round, result.moves)->play_to_end(budget).answer) return std::nullopt;
  return result;
}

}  // namespace

Result solve(const Round& round, Budget& budget) {
  if (suits_set_search(round)) return solve_by_sets(round, budget);
  if (auto result = solve_ignoring_must_turn(round, budget)) return std::move(*result);
  return PackedGame::can_pack(round) ? answer(round, {}, budget) : solve_plainly(round, budget);
}

Result answer(const Round& round, const Query& query, Budget& budget) {
  if (!PackedGame::can_pack(round)) throw BadInput(0, kTooLargeToPack);
  OptimalWays ways;
  const Wanted wanted = query.ask == Ask::kAnswer ? Wanted::kOneWay : Wanted::kEveryWay;
  if (auto failure = find_ways(round, wanted, ways, budget)) return std::move(*failure);
  return ways.graph(round, budget).answer(query);
}

std::optional<SolutionGraph> all_solutions(const Round& round, Budget& budget) {
  OptimalWays ways;
  if (find_ways(round, Wanted::kEveryWay, ways, budget)) return std::nullopt;
  return ways.graph(round, budget);
}

Clue clue(const Round& round, const Moves& solution) {
  std::vector<std::string> names;
  std::vector<Message> words;
  for (const Robot& robot : round.robots) {
    const auto moves_it = [&](const std::string& move) {
      return split_once(move, ':').first == kColorNames[robot.color];
    };
    if (std::ranges::none_of(solution, moves_it)) continue;
    names.emplace_back(kColorNames[robot.color]);
    words.emplace_back(kColorNames[robot.color]);
  }
  return {{words.size() == 1 ? "only {} moves" : "{} move", listed(words)}, {"robots", names}};
}

}  // namespace carom::ricochet
