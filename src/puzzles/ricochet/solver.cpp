// Picks the set search for a round's size, and runs one for each robot that may take the goal.

#include <algorithm>
#include <list>

#include "puzzles/ricochet/ricochet.hpp"
#include "puzzles/ricochet/set_search.hpp"
#include "puzzles/ricochet/walk_back.hpp"

namespace carom::ricochet {
namespace {

template <int Side>
Moves name_moves(const Round& round, const std::vector<CellMove>& cell_moves) {
  std::vector<unsigned> cells;
  for (const Robot& robot : round.robots) cells.push_back(Slides<Side>::number_of(robot.start));
  std::vector<Move> moves;
  for (const CellMove& move : cell_moves) {
    const auto mover = std::ranges::find(cells, move.from);
    moves.push_back({round.robots[mover - cells.begin()].color, kDirections[move.direction]});
    *mover = move.to;
  }
  return names_of(moves);
}

template <int Side, int HelperCount>
std::list<SetSearch<Side, HelperCount>> start_searches(const Round& round,
                                                       const BoardTables<Side>& board,
                                                       Budget& budget) {
  std::list<SetSearch<Side, HelperCount>> searches;
  for (const Robot& runner : round.robots) {
    const unsigned start = Slides<Side>::number_of(runner.start);
    if (!round.may_take_goal(runner.color)) continue;
    if (board.rook_distance(start) == BoardTables<Side>::kUnreachable) continue;
    typename Helpers<Side, HelperCount>::Cells helpers{};
    auto next = helpers.begin();
    for (const Robot& robot : round.robots) {
      if (&robot != &runner) *next++ = Slides<Side>::number_of(robot.start);
    }
    searches.emplace_back(board, start, Helpers<Side, HelperCount>(helpers), budget);
  }
  return searches;
}

// The searches keep in step, so the first to reach the goal has a shortest solution. No other robot
// rests on an any-robot goal along the way, or its own search would have ended earlier.
template <int Side, int HelperCount>
Result search_sets(const Round& round, Budget& budget) {
  const BoardTables<Side> board(round);
  auto searches = start_searches<Side, HelperCount>(round, board, budget);
  for (int length = 0; !searches.empty(); ++length) {
    if (round.limit && length > *round.limit) return Result::over_limit();
    budget.prove_at_least(length);
    for (auto& search : searches) {
      if (search.layer() > length) continue;
      if (search.layer() < length) search.open_next_layer();
      if (const auto helpers = search.close_layer()) {
        const auto moves = WalkBack<Side, HelperCount>(board, search, *helpers).moves();
        return Result::solved_in(name_moves<Side>(round, moves));
      }
    }
    searches.remove_if([](const auto& search) { return search.exhausted(); });
  }
  return Result::unsolvable();
}

template <int Side>
Result search_on_side(const Round& round, Budget& budget) {
  constexpr std::array<Result (*)(const Round&, Budget&), kMaxRobots> kByHelperCount{
      search_sets<Side, 0>, search_sets<Side, 1>, search_sets<Side, 2>,
      search_sets<Side, 3>, search_sets<Side, 4>, search_sets<Side, 5>};
  return kByHelperCount[round.robots.size() - 1](round, budget);
}

}  // namespace

Result solve(const Round& round, Budget& budget) {
  // The set search needs helpers that are interchangeable, and a runner whose past does not matter.
  if (!round.deflectors.empty() || round.must_turn) return solve_plainly(round, budget);
  constexpr int kBoxedSide = 16;
  const bool fits_box = std::max(round.rows(), round.cols()) <= kBoxedSide;
  return fits_box ? search_on_side<kBoxedSide>(round, budget)
                  : search_on_side<kMaxSide>(round, budget);
}

}  // namespace carom::ricochet
