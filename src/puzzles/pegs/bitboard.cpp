#include "puzzles/pegs/bitboard.hpp"

#include <algorithm>
#include <bitset>

namespace carom::pegs {
namespace {

constexpr Pegs bit(int hole) {
  return Pegs{1} << hole;
}

// Colour the diagonals 1, 2, 3 in turn, once for each slope. Three holes in a line have three
// different colours, whose XOR is 0, so no jump changes the XOR over all pegs: the position class.
constexpr int class_of(Cell hole) {
  return (1 + (hole.row + hole.col) % 3) << 2 | (1 + (hole.row + 2 * hole.col) % 3);
}

}  // namespace

Bitboard::Bitboard(const Board& board) {
  constexpr int kNoHole = -1;
  Grid<int> numbers(board.rows(), board.cols(), kNoHole);
  for (const Cell cell : board.cells()) {
    if (board[cell] == Place::kNoHole) continue;
    numbers[cell] = static_cast<int>(holes_.size());
    if (board[cell] == Place::kPeg) start_ |= bit(numbers[cell]);
    holes_.push_back(cell);
  }
  for (const Cell from : holes_) {
    for (const Direction direction : kDirections) {
      const Cell over = neighbour(from, direction);
      const int taken = numbers.value_or(over, kNoHole);
      const int landing = numbers.value_or(neighbour(over, direction), kNoHole);
      if (taken != kNoHole && landing != kNoHole) add_jump(numbers[from], taken, landing);
    }
  }
}

void Bitboard::add_jump(int from, int taken, int landing) {
  const int to_taken = (taken - from) & 63;
  const int to_landing = (landing - from) & 63;
  const auto family = std::ranges::find_if(families_, [&](const Family& known) {
    return known.to_taken == to_taken && known.to_landing == to_landing;
  });
  if (family != families_.end()) {
    family->origins |= bit(from);
  } else {
    families_.push_back(
        {to_taken, to_landing, bit(0) | bit(to_taken) | bit(to_landing), bit(from)});
  }
}

Jump Bitboard::jump_between(Pegs before, Pegs after) const {
  const int landing = std::countr_zero(after & ~before);
  const Pegs vacated = before & ~after;
  // The taken peg lies between the other two in reading order.
  const int first = std::countr_zero(vacated);
  const int from = first < landing ? first : 63 - std::countl_zero(vacated);
  return {holes_[from], holes_[landing]};
}

int Bitboard::spread(Pegs pegs) const {
  int count = 0;
  Cell sum;
  int squares = 0;
  for (; pegs != 0; pegs &= pegs - 1, ++count) {
    const Cell hole = holes_[std::countr_zero(pegs)];
    sum = sum + hole;
    squares += hole.row * hole.row + hole.col * hole.col;
  }
  if (count == 0) return 0;
  return std::min(kMostSpread, squares - (sum.row * sum.row + sum.col * sum.col) / count);
}

int Bitboard::fewest_by_position_class() const {
  if (start_ == 0) return 0;
  constexpr int kClasses = 16;
  int wanted = 0;
  for (int hole = 0; hole < std::ssize(holes_); ++hole) {
    if ((start_ & bit(hole)) != 0) wanted ^= class_of(holes_[hole]);
  }
  // The classes that so many pegs can have, even if they may share a hole.
  std::bitset<kClasses> possible = 1;
  for (int pegs = 1;; ++pegs) {
    std::bitset<kClasses> with_one_more;
    for (int known = 0; known < kClasses; ++known) {
      if (!possible[known]) continue;
      for (const Cell hole : holes_) with_one_more[known ^ class_of(hole)] = true;
    }
    possible = with_one_more;
    if (possible[wanted]) return pegs;
  }
}

}  // namespace carom::pegs
