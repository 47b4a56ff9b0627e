// Gives each position of the start's class a bit in a block of 256, so that one jump can be made
// in all the positions of a block at once.
//
// The outer holes number the block, and up to eight free holes the bit. The remaining few are tied:
// the class leaves them no choice. A jump fixes what its three holes hold, so it takes every bit
// that it applies to the same distance, into one other block. The symmetries keep the outer
// holes, so they too take a block to a block.
#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/pegs/solver/position_class.hpp"
#include "puzzles/pegs/solver/symmetry.hpp"

namespace carom::pegs {

using BlockNumber = std::uint32_t;

class BlockLayout {
 public:
  static constexpr int kMostFree = 8;
  static constexpr int kMostTied = 6;

  // Each part is an XOR over the pegs.
  struct Address {
    BlockNumber block = 0;
    unsigned bit = 0;
    unsigned phase = 0;  // what the block's outer pegs add to the tied holes
  };

  BlockLayout(const Lines& lines, const std::vector<Symmetry>& symmetries);

  Pegs outer() const { return outer_; }
  unsigned phases() const { return 1U << std::popcount(tied_); }
  // Only if a block's number has a bit for each outer hole.
  Address address_of(Pegs pegs) const;
  // The pegs in the free and tied holes, for each bit of a block.
  const std::vector<Pegs>& inner_pegs(unsigned phase) const { return inner_pegs_[phase]; }

 private:
  // A class, and the tied holes whose pegs have it.
  struct Tie {
    Pegs position_class;
    Pegs holes;
  };

  void make_inner_if_room(Pegs holes);
  // As much of the pegs' class as tied holes can make up, and the rest of it.
  Tie tie(Pegs pegs) const;

  PositionClasses<Pegs> classes_;
  Pegs outer_;
  Pegs free_ = 0;
  Pegs tied_ = 0;
  std::vector<Tie> ties_;  // no class has the lowest bit of an earlier one
  std::vector<std::vector<Pegs>> inner_pegs_;
};

}  // namespace carom::pegs
