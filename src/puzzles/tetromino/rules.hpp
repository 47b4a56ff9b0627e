// A tetromino is any four cells joined side by side; its score is the sum of their numbers.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "core/grid.hpp"

namespace carom::tetromino {

inline constexpr int kPieceCells = 4;
using Placement = std::array<Cell, kPieceCells>;

// Shared, because every scene shows these millions of numbers and none changes them.
using Paper = std::shared_ptr<const Grid<std::int32_t>>;

// Whether the cells, all different, are joined side by side.
bool is_connected(const Placement& cells);

// 'I', 'O', 'T', 'S' or 'L' for connected cells. A mirror image has the same letter.
char shape_letter(const Placement& cells);

// Sorted, and moved against the top and the left.
Placement normalised(Placement cells);
// All 19, normalised.
const std::vector<Placement>& all_orientations();
// "###/.#." for a normalised one.
std::string picture_of(const Placement& shape);

std::int64_t sum_of(const Paper& paper, std::span<const Cell> cells);

}  // namespace carom::tetromino
