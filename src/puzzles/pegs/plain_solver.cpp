#include <set>

#include "puzzles/pegs/pegs.hpp"

namespace carom::pegs {
namespace {

// Every jump takes one peg, so the longest game leaves the fewest.
struct LongestGame {
  Budget& budget;
  std::set<std::vector<Cell>> seen;
  std::vector<Jump> game;
  std::vector<Jump> longest;

  void explore(const Board& board) {
    budget.spend();
    if (!seen.insert(board.find_all(Place::kPeg)).second) return;
    if (game.size() > longest.size()) longest = game;
    for (const Jump jump : legal_jumps(board)) {
      Board next = board;
      apply(next, jump);
      game.push_back(jump);
      explore(next);
      game.pop_back();
    }
  }
};

}  // namespace

Result solve_plainly(const Board& board, Budget& budget) {
  LongestGame search{budget};
  search.explore(board);
  return Result::solved(count_pegs(board) - std::ssize(search.longest), names_of(search.longest));
}

}  // namespace carom::pegs
