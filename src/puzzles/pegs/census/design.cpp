// Plays backwards from the last peg. Every jump takes one, so a position of N + 1 pegs that leaves
// one does so in exactly N jumps.

#include <algorithm>

#include "puzzles/pegs/formats/named_boards.hpp"
#include "puzzles/pegs/pegs.hpp"
#include "puzzles/pegs/solver/beam.hpp"
#include "puzzles/pegs/solver/wide_solver.hpp"

namespace carom::pegs {
namespace {

// Or else the largest.
Game smallest_board_for(int jumps) {
  for (int index = 0;; ++index) {
    Game game = named_board(index);
    // One hole is empty at the start, and one peg is left.
    if (count_pegs(game.board) > jumps || index + 1 == std::ssize(kBoardNames)) return game;
  }
}

Game board_for(const DesignGoal& wanted) {
  const bool is_named = wanted.settings.contains("--board");
  if (!wanted.given.has_value()) {
    return configure(is_named ? std::nullopt : std::optional(smallest_board_for(wanted.moves)),
                     wanted.settings);
  }
  if (is_named) fail_two_boards("--board");
  return configure(std::any_cast<Game>(wanted.given), wanted.settings);
}

// Undoing a jump is making one with pegs and empty holes swapped.
Board swapped(const Board& board) {
  return board.map([](Place place) {
    if (place == Place::kNoHole) return place;
    return place == Place::kPeg ? Place::kEmpty : Place::kPeg;
  });
}

std::vector<Jump> long_game_from(const Game& game, Budget& budget) {
  constexpr std::size_t kWidth = 500;
  if (is_wide(game)) return long_game_by_wide_beam(game, kWidth / 10, budget);
  const Lines lines(game);
  return Beam(lines, budget).run(kWidth, {}).jumps;
}

// Random jumps, for as long as a beam can still make the rest. Returns how many it fell short by.
int play_at_random(Game& game, int jumps, Random& random, Budget& budget) {
  constexpr int kTriesAtEachJump = 4;
  std::vector<Jump> known = long_game_from(game, budget);
  for (; jumps > 0 && !known.empty(); --jumps) {
    Jump next = known.front();
    known.erase(known.begin());
    for (int tries = 0; tries < kTriesAtEachJump; ++tries) {
      Game tried = game;
      const Jump jump = random.pick(legal_jumps(game.board, game.lattice));
      apply(tried.board, jump);
      std::vector<Jump> rest = long_game_from(tried, budget);
      if (std::ssize(rest) < std::min<std::int64_t>(jumps - 1, std::ssize(known))) continue;
      next = jump;
      known = std::move(rest);
      break;
    }
    apply(game.board, next);
  }
  return jumps;
}

}  // namespace

Game design(const DesignGoal& wanted, Random& random, Budget& budget) {
  if (wanted.unique) throw BadInput(0, "--unique is for ricochet and tilt");
  Game game = board_for(wanted);
  const std::vector<Cell> holes =
      game.board.map([](Place place) { return place != Place::kNoHole; }).find_all(true);
  if (wanted.moves > std::max<std::int64_t>(std::ssize(holes) - 2, 0))
    throw BadInput(0, {"a board of {} holes has no game of {} jumps", holes.size(), wanted.moves});
  const std::vector<Cell> to_stay_empty = wanted.settings.contains("--empty")
                                              ? game.board.find_all(Place::kEmpty)
                                              : std::vector<Cell>();
  while (true) {
    budget.spend(holes.size());
    Game backwards{game.board, game.lattice};
    leave_only_empty(backwards.board, game.finish ? *game.finish : random.pick(holes));
    int miss = play_at_random(backwards, wanted.moves, random, budget);
    game.board = swapped(backwards.board);
    for (const Cell hole : to_stay_empty) miss += game.board[hole] == Place::kPeg ? 1 : 0;
    if (miss == 0) return game;
    wanted.note_miss(game, miss);
  }
}

}  // namespace carom::pegs
