#include <algorithm>
#include <map>

#include "puzzles/pegs/pegs.hpp"

namespace carom::pegs {
namespace {

// Every jump takes one peg, so the longest games leave the fewest.
class LongestGames {
 public:
  struct Onward {
    int jumps = -1;  // -1 where no game from here may end
    Count games;
  };

  LongestGames(const Game& game, Budget& budget) : game_(game), budget_(budget) {}

  Onward from(const Board& board) {
    budget_.spend();
    const std::vector<Cell> key = board.find_all(Place::kPeg);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Onward best = may_end(game_, board) ? Onward{0, 1} : Onward{};
    for (const auto& [jump, after] : successors(board)) {
      const Onward onward = from(after);
      if (onward.jumps < 0) continue;
      if (onward.jumps + 1 > best.jumps) best = {onward.jumps + 1, 0};
      if (onward.jumps + 1 == best.jumps) best.games += onward.games;
    }
    return known_[key] = best;
  }

  // Calls `visit` with each longest game until it returns false.
  bool list(const Board& board, std::vector<Jump>& jumps, const std::function<bool()>& visit) {
    const int left = from(board).jumps;
    if (left == 0) return visit();
    for (const auto& [jump, after] : successors(board)) {
      if (from(after).jumps != left - 1) continue;
      jumps.push_back(jump);
      if (!list(after, jumps, visit)) return false;
      jumps.pop_back();
    }
    return true;
  }

 private:
  std::vector<std::pair<Jump, Board>> successors(const Board& board) const {
    std::vector<std::pair<Jump, Board>> found;
    for (const Jump jump : legal_jumps(board, game_.lattice))
      apply(found.emplace_back(jump, board).second, jump);
    return found;
  }

  const Game& game_;
  Budget& budget_;
  std::map<std::vector<Cell>, Onward> known_;
};

}  // namespace

Result answer_plainly(const Game& game, const Query& query, Budget& budget) {
  LongestGames games(game, budget);
  const LongestGames::Onward best = games.from(game.board);
  if (best.jumps < 0) return Result::unsolvable();
  Result result = Result::solved(count_pegs(game.board) - best.jumps);
  if (query.ask == Ask::kAll) result.solution_count = best.games;

  std::vector<Jump> jumps;
  std::size_t fewest_sweeps = std::numeric_limits<std::size_t>::max();
  games.list(game.board, jumps, [&] {
    if (const std::size_t sweeps = sweeps_of(jumps).size(); sweeps < fewest_sweeps) {
      fewest_sweeps = sweeps;
      result.moves = names_of(jumps);
    }
    if (result.solutions.size() < query.most_listed) result.solutions.push_back(names_of(jumps));
    return query.ask == Ask::kShortest || result.solutions.size() < query.most_listed;
  });
  if (query.ask == Ask::kShortest) result.details.push_back({"sweeps", fewest_sweeps});
  return result;
}

Result solve_plainly(const Game& game, Budget& budget) {
  return answer_plainly(game, {}, budget);
}

}  // namespace carom::pegs
