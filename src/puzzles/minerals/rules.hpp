// Sticks are thrown into a cave from alternate sides. Each breaks the first mineral in its row, and
// whatever loses its link to the floor falls in one piece.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/grid.hpp"

namespace carom::minerals {

using Rock = Grid<bool>;
using Cluster = std::vector<Cell>;

struct Cave {
  Rock rock;
  std::vector<int> throws;  // rows, from the top
  // Problem 2933 promises that the lowest cell of some column stops each fall.
  bool promises_bottom_landings = false;
};

constexpr Direction direction_of_throw(std::size_t number) {
  return number % 2 == 0 ? Direction::kRight : Direction::kLeft;
}

std::optional<Cell> first_hit(const Rock& rock, int row, Direction direction);

// The clusters that have no link to the bottom row.
std::vector<Cluster> loose_clusters(const Rock& rock);

// All fall together, a row at a time, and each stops when it lands. The clusters move with them.
void drop(Rock& rock, std::vector<Cluster>& clusters);

std::vector<std::string> draw(const Rock& rock);

}  // namespace carom::minerals
