// A field is a 128-bit word for each colour and one for garbage, 16 bits to a column:
// bit = 16 * col + height, with the floor at height 0. The spare bits keep columns apart.

#include <algorithm>

#include "core/bits.hpp"
#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

constexpr int kColumnBits = 16;

constexpr Bits128 in_every_column(unsigned heights) {
  Bits128 bits = 0;
  for (int col = 0; col < kWidth; ++col) bits |= Bits128{heights} << (col * kColumnBits);
  return bits;
}

constexpr Bits128 kVisible = in_every_column((1U << kVisibleRows) - 1);
constexpr Bits128 kFloor = in_every_column(1);
constexpr Bits128 kCeiling = in_every_column(1U << (kColumnBits - 1));

constexpr Bits128 widened(Bits128 cells) {
  return cells | cells << 1 | cells >> 1 | cells << kColumnBits | cells >> kColumnBits;
}

// The cells that have two neighbours of their colour. Every group that can pop has one.
constexpr Bits128 group_seeds(Bits128 color) {
  const Bits128 above = color >> 1;
  const Bits128 below = color << 1;
  const Bits128 left = color << kColumnBits;
  const Bits128 right = color >> kColumnBits;
  return color & ((above & below) | (left & right) | ((above | below) & (left | right)));
}

constexpr Bits128 group_around(Bits128 seed, Bits128 color) {
  for (Bits128 before = 0; seed != before;) {
    before = seed;
    seed = widened(seed) & color;
  }
  return seed;
}

class BitField {
 public:
  explicit BitField(const Field& field) {
    for (const Cell cell : field.cells()) {
      if (field[cell] == kEmpty) continue;
      const std::size_t plane = std::min(kColors.find(field[cell]), kColors.size());
      planes_[plane] |= bit128(cell.col * kColumnBits + field.rows() - 1 - cell.row);
    }
  }

  // In every column at once, all that is above the lowest gap moves down by one.
  void settle() {
    while (true) {
      Bits128 taken = 0;
      for (const Bits128 plane : planes_) taken |= plane;
      const Bits128 resting = taken & ~(taken + kFloor) & ~kCeiling;
      if (resting == taken) return;
      for (Bits128& plane : planes_) plane = (plane & resting) | (plane & ~resting) >> 1;
    }
  }

  // The score of round `chain`; 0 if nothing pops.
  std::int64_t pop(int chain) {
    constexpr std::array kChainPower{0,   8,   16,  32,  64,  96,  128, 160, 192, 224,
                                     256, 288, 320, 352, 384, 416, 448, 480, 512, 512};
    constexpr std::array kColorBonus{0, 0, 3, 6, 12, 24};
    constexpr std::array kGroupBonus{0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10};
    Bits128 popped = 0;
    int colors = 0;
    int bonus = kChainPower[chain - 1];
    for (std::size_t plane = 0; plane < kColors.size(); ++plane) {
      const Bits128 color = planes_[plane] & kVisible;
      for (Bits128 seeds = group_seeds(color); seeds != 0;) {
        const Bits128 group = group_around(lowest_bit(seeds), color);
        seeds &= ~group;
        const int size = count_bits(group);
        if (size < kSmallestGroup) continue;
        popped |= group;
        bonus += kGroupBonus[std::min<std::size_t>(size, kGroupBonus.size() - 1)];
      }
      colors += (color & popped) != 0 ? 1 : 0;
      planes_[plane] &= ~popped;
    }
    planes_.back() &= ~(widened(popped) & kVisible);
    return std::int64_t{10} * count_bits(popped) * std::clamp(bonus + kColorBonus[colors], 1, 999);
  }

 private:
  std::array<Bits128, kColors.size() + 1> planes_{};  // the colours, then garbage
};

Result chain_result(int chain, std::int64_t score) {
  Result result = Result::solved(chain);
  result.details.push_back({"score", score});
  return result;
}

}  // namespace

Result solve(const Field& field, Budget& budget) {
  budget.spend();
  BitField bits(field);
  std::int64_t score = 0;
  for (int chain = 0;; ++chain) {
    bits.settle();
    const std::int64_t points = bits.pop(chain + 1);
    if (points == 0) return chain_result(chain, score);
    score += points;
  }
}

Result solve_plainly(const Field& field, Budget& budget) {
  Field rest = field;
  std::int64_t score = 0;
  for (int chain = 0;; ++chain) {
    budget.spend();
    settle(rest);
    const Pop popped = pop(rest);
    if (popped.groups.empty()) return chain_result(chain, score);
    score += score_of(popped, chain + 1);
  }
}

}  // namespace carom::puyo
