// Peg solitaire: a peg jumps over a neighbour into the empty hole behind it, and takes it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.hpp"

namespace carom::pegs {

// The values are the characters of both formats.
enum class Place : char { kNoHole = '#', kEmpty = '.', kPeg = 'o' };

using Board = Grid<Place>;

struct Jump {
  Cell from;
  Cell to;

  Cell over() const { return {(from.row + to.row) / 2, (from.col + to.col) / 2}; }
};

// "r1c3-r3c3"
std::string name_of(Jump jump);

enum class Fault : std::uint8_t { kNone, kNoPeg, kNotTwoAway, kNoHole, kOccupied, kNothingToTake };

Fault check(const Board& board, Jump jump);
// The jump must be legal.
void apply(Board& board, Jump jump);
std::vector<Jump> legal_jumps(const Board& board);
int count_pegs(const Board& board);

}  // namespace carom::pegs
