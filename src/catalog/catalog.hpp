// The one list of puzzles.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/definition.hpp"

namespace carom {

const std::vector<KindPtr>& all_kinds();

// A puzzle, and which of its contest problems is meant.
struct Selection {
  const PuzzleKind* kind = nullptr;
  int problem = 0;
};

// By name, which means the puzzle's first problem, or by problem number.
std::optional<Selection> find_puzzle(std::string_view name);

// "trucks, cube, ... or pegs"
Message puzzle_names();

// The error for a name that `find_puzzle` does not know.
Message unknown_puzzle(std::string_view name);

}  // namespace carom
