// Boards of more than 64 holes. Position classes bound the pegs left, and ever wider beams look for
// a game that meets the bound. Otherwise only a beam that has dropped nothing proves its game best.
#pragma once

#include "puzzle/result.hpp"
#include "puzzles/pegs/rules.hpp"

namespace carom::pegs {

bool is_wide(const Game& game);
// Throws `BadInput` for a wide board.
void require_narrow(const Game& game, const Message& what);

// Both take a board of any size.
Result solve_wide(const Game& game, Budget& budget);
std::vector<Jump> long_game_by_wide_beam(const Game& game, std::size_t width, Budget& budget);

}  // namespace carom::pegs
