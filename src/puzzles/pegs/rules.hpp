// Peg solitaire: a peg jumps over a neighbour into the empty hole behind it, and takes it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid.hpp"

namespace carom::pegs {

// The values are the characters of both formats.
enum class Place : char { kNoHole = '#', kEmpty = '.', kPeg = 'o' };

using Board = Grid<Place>;

// A triangular board is written flush left, so its third line runs down and to the right.
enum class Lattice : std::uint8_t { kSquare, kTriangular };

// From a hole to each of its neighbours.
std::span<const Cell> steps_on(Lattice lattice);

struct Game {
  Board board;
  Lattice lattice = Lattice::kSquare;
  std::optional<Cell> finish;    // if set, one peg has to be left, and there
  bool finish_anywhere = false;  // said in so many words, which matters to a census
};

struct Jump {
  Cell from;
  Cell to;

  Cell over() const { return {(from.row + to.row) / 2, (from.col + to.col) / 2}; }
};

// "r1c3-r3c3"
std::string name_of(Jump jump);

enum class Fault : std::uint8_t { kNone, kNoPeg, kNotTwoAway, kNoHole, kOccupied, kNothingToTake };

Fault check(const Board& board, Jump jump, Lattice lattice = Lattice::kSquare);
// The jump must be legal.
void apply(Board& board, Jump jump);
std::vector<Jump> legal_jumps(const Board& board, Lattice lattice = Lattice::kSquare);
int count_pegs(const Board& board);

// Whether the game may end with the pegs as they are on `board`.
bool may_end(const Game& game, const Board& board);

// The runs of jumps by one peg, each as "r1c3-r3c3-r3c5".
std::vector<std::string> sweeps_of(const std::vector<Jump>& jumps);

}  // namespace carom::pegs
