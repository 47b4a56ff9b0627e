// Puyo Puyo chains by the Tsu rules. The contest's field is the same without garbage or row 13.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/grid.hpp"

namespace carom::puyo {

inline constexpr int kWidth = 6;
inline constexpr int kVisibleRows = 12;
inline constexpr int kAllRows = kVisibleRows + 1;
inline constexpr int kSmallestGroup = 4;
inline constexpr int kLongestChain = kWidth * kAllRows / kSmallestGroup;
inline constexpr int kPointsForGarbage = 70;

inline constexpr char kEmpty = '.';
inline constexpr char kGarbage = '#';
inline constexpr char kHardGarbage = 'H';
inline constexpr std::string_view kColors = "RGBYP";

constexpr bool is_colored(char cell) {
  return cell != kEmpty && cell != kGarbage && cell != kHardGarbage;
}

// Twelve rows, or thirteen: then the top one is hidden, and nothing in it pops.
using Field = Grid<char>;

inline bool is_hidden(const Field& field, Cell cell) {
  return cell.row < field.rows() - kVisibleRows;
}

struct Fall {
  Cell from;
  Cell to;
};

// Drops everything as far as it goes. The falls come lowest first in each column.
std::vector<Fall> settle(Field& field);

struct Group {
  char color;
  std::vector<Cell> cells;
};

// All that vanishes in one round.
struct Pop {
  std::vector<Group> groups;
  std::vector<Cell> garbage;
  std::vector<Cell> cracked;  // hard garbage that stays, as ordinary garbage
};

Pop pop(Field& field);

using Chain = std::vector<Pop>;

// Pops and settles a settled field until nothing more pops.
Chain run_chain(Field& field);

// For round `chain` of a chain, from 1.
std::int64_t score_of(const Pop& popped, int chain);

}  // namespace carom::puyo
