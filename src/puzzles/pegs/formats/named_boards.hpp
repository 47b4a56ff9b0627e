// The boards that players know by name.
#pragma once

#include <array>

#include "puzzles/pegs/rules.hpp"

namespace carom::pegs {

inline constexpr std::array kBoardNames{"english", "french",     "diamond",    "wiegleb",
                                        "square6", "triangle15", "triangle21", "square9"};

// By its index in kBoardNames, with its usual hole empty.
Game named_board(int index);

// Puts a peg in every other hole.
void leave_only_empty(Board& board, Cell hole);

}  // namespace carom::pegs
