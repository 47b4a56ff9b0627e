#include "puzzles/pegs/solver/wide_solver.hpp"

#include <gtest/gtest.h>

#include "puzzle/solve.hpp"
#include "puzzles/pegs/pegs.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

// A few pegs close together, anywhere on a board of up to 128 holes.
TEST(WidePegs, AgreeWithThePlainSolver) {
  int finished = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    pegs::Game game{pegs::Board(16, 8, pegs::Place::kEmpty),
                    random.percent(30) ? pegs::Lattice::kTriangular : pegs::Lattice::kSquare};
    const Cell corner{random.pick(std::array{0, 6, 7, 13}), random.between(0, 4)};
    const auto near = [&] { return corner + Cell{random.between(0, 2), random.between(0, 3)}; };
    for (int left = random.between(0, 9); left > 0; --left) game.board[near()] = pegs::Place::kPeg;
    if (random.percent(40)) game.board[near()] = pegs::Place::kNoHole;
    if (const Cell hole = near(); random.percent(50) && game.board[hole] != pegs::Place::kNoHole)
      game.finish = hole;
    finished += solved("pegs", Value(pegs::write_json(game)).json()).answer == Answer(1) ? 1 : 0;
  }
  EXPECT_GT(finished, 10);
}

TEST(WidePegs, TheNineByNineSquareEndsInItsCentre) {
  const Case square = read_one("pegs", R"({"board":"square9","finish":[4,4]})");
  EXPECT_EQ(solve(*square.instance).moves.size(), 79);
  EXPECT_THROW(solve(*square.instance, {}, {Ask::kShortest}), BadInput);
  EXPECT_THROW(census_of(*square.instance, {}), BadInput);
}

}  // namespace
}  // namespace carom::test
