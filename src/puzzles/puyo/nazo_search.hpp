// The fast search for the solutions of a nazo puzzle.
#pragma once

#include "puzzles/puyo/findings.hpp"

namespace carom::puyo {

// Spends one unit of the budget for each position that it expands.
NazoSolutions search_nazo(const Game& game, const Query& query, Budget& budget);

}  // namespace carom::puyo
