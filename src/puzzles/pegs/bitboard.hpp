// A board of any shape as one word, a bit for each hole in reading order.
//
// Jumps whose three holes lie the same numbers of bits apart form a family, and all the jumps of a
// family are found at once with two rotations. All jumps to the right are one family; the English
// board has twelve in all.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "puzzles/pegs/rules.hpp"

namespace carom::pegs {

using Pegs = std::uint64_t;

class Bitboard {
 public:
  explicit Bitboard(const Board& board);

  Pegs start() const { return start_; }

  // Calls `visit` with the position after each jump.
  template <class Visit>
  void for_each_jump(Pegs pegs, Visit visit) const {
    for (const Family& family : families_) {
      Pegs movers = pegs & family.origins & std::rotr(pegs, family.to_taken) &
                    ~std::rotr(pegs, family.to_landing);
      for (; movers != 0; movers &= movers - 1) {
        visit(pegs ^ std::rotl(family.holes_from_bit_0, std::countr_zero(movers)));
      }
    }
  }

  Jump jump_between(Pegs before, Pegs after) const;

  // How scattered the pegs are: their squared distances from their own centre, added up. Pegs that
  // stay together can go on jumping, so a search tries a low spread first.
  static constexpr int kMostSpread = 1023;
  int spread(Pegs pegs) const;

  // No game from the start ends with fewer pegs than this.
  int fewest_by_position_class() const;

 private:
  struct Family {
    int to_taken;  // in bits from the jumping peg, modulo 64
    int to_landing;
    Pegs holes_from_bit_0;
    Pegs origins;
  };

  void add_jump(int from, int taken, int landing);

  std::vector<Cell> holes_;
  std::vector<Family> families_;
  Pegs start_ = 0;
};

}  // namespace carom::pegs
