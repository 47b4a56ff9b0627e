// A settled field as three planes, which hold a 3-bit code for each cell:
//
//   0 empty   1 garbage   2 hard garbage   3 to 7 the colours
//
// Neighbours are compared by their codes, so one pass finds the groups of all colours at once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puzzles/puyo/plane.hpp"

namespace carom::puyo {

inline constexpr int kColorCount = kColors.size();

// Ready to be masked into the planes: all ones where the code has that bit.
using PuyoCode = std::array<Plane, 3>;

constexpr PuyoCode spread_code(unsigned code) {
  const auto plane = [code](int bit) { return in_every_column((code >> bit & 1) * 0xFFFF); };
  return {plane(0), plane(1), plane(2)};
}

inline constexpr PuyoCode kGarbageCode = spread_code(1);
inline constexpr PuyoCode kHardCode = spread_code(2);
inline constexpr std::array kColorCodes{spread_code(3), spread_code(4), spread_code(5),
                                        spread_code(6), spread_code(7)};

// One round of a chain, before anything is taken away.
struct BitPop {
  Contacts links;  // between visible puyos of one colour
  Plane puyos;     // the coloured ones that pop
  Plane garbage;
  Plane cracked;

  // Calls `visit` with each group among `cells`, which are whole groups.
  template <class Visit>
  void for_each_group(Plane cells, Visit visit) const {
    while (any(cells)) {
      Plane group = first_of(cells);
      for (Plane before{}; any(group ^ before);) {
        before = group;
        group |= (links & contacts_with(group)).one_or_more();
        group |= (links & contacts_with(group)).one_or_more();
      }
      visit(group);
      cells ^= group;
    }
  }
};

class BitField {
 public:
  BitField() = default;
  // What floats falls first.
  explicit BitField(const Field& field);

  const std::array<Plane, 3>& planes() const { return planes_; }
  Plane occupied() const { return planes_[0] | planes_[1] | planes_[2]; }
  Plane colored() const { return planes_[2] | (planes_[0] & planes_[1]); }
  Plane all_garbage() const { return ~planes_[2] & (planes_[0] ^ planes_[1]); }
  Plane of_color(int color) const {
    const PuyoCode& code = kColorCodes[color];
    return kAllCells & ~((planes_[0] ^ code[0]) | (planes_[1] ^ code[1]) | (planes_[2] ^ code[2]));
  }
  // The lowest free cell of each column, which may be above the field.
  Plane tops() const { return occupied() + in_every_column(1); }

  // Into free cells. Those above the field are left out.
  void put(Plane cells, const PuyoCode& code) {
    for (int i = 0; i < 3; ++i) planes_[i] |= cells & kAllCells & code[i];
  }

  // Lifts what is in the way. `cells` has one unbroken run in each column at most.
  void wedge_in(Plane cells, const PuyoCode& code) {
    const Plane under = (cells - 1) & ~cells;
    Plane lift{};
    for (int col = 0; col < kWidth; ++col) lift[col] = 1U << std::popcount(cells[col]);
    for (Plane& plane : planes_) plane = (plane & under) | (plane & ~under) * lift;
    put(cells, code);
  }

  BitPop next_pop() const {
    const Plane visible = colored() & kVisibleCells;
    const auto [a, b, c] = planes_;
    const Plane up = visible & (kVisibleCells >> 1) & ~((a ^ a >> 1) | (b ^ b >> 1) | (c ^ c >> 1));
    const Plane right =
        visible & ~((a ^ moved_left(a)) | (b ^ moved_left(b)) | (c ^ moved_left(c)));
    const Contacts links{up, up << 1, moved_right(right), right};

    // A group has four or more exactly if a puyo has three links, or two linked ones have two each.
    // Then every puyo with two links is such a core, and the others hang on one.
    const Plane joints = links.two_or_more();
    const Plane cores =
        links.three_or_more() | (joints & (links & contacts_with(joints)).one_or_more());
    const Plane puyos = cores | (links & contacts_with(cores)).one_or_more();

    const Contacts hits = contacts_with(puyos);
    const Plane hit = hits.one_or_more() & all_garbage() & kVisibleCells;
    const Plane cracked = hit & b & ~hits.two_or_more();
    return {links, puyos, hit ^ cracked, cracked};
  }

  void apply(const BitPop& popped) {
    planes_[0] ^= popped.cracked;
    planes_[1] ^= popped.cracked;
    Plane gaps = popped.puyos | popped.garbage;
    // Few groups are taller than this, and a wrong guess at a branch costs more than an idle pass.
    for (int pass = 0; pass < 3; ++pass) close_lowest(gaps);
    while (any(gaps)) close_lowest(gaps);
  }

  // Runs the chain and returns its length. `on_round` sees each pop before it happens.
  template <class OnRound>
  int run_chain(OnRound on_round) {
    for (int length = 0;; ++length) {
      const BitPop popped = next_pop();
      if (!any(popped.puyos)) return length;
      on_round(popped, length + 1);
      apply(popped);
    }
  }

 private:
  // In every column at once, all that is above the lowest gap moves down by one.
  void close_lowest(Plane& gaps) {
    const Plane falling = gaps | -gaps;
    for (Plane& plane : planes_) plane ^= (plane ^ plane >> 1) & falling;
    gaps = gaps >> 1 & falling;
  }

  std::array<Plane, 3> planes_{};
};

inline BitField::BitField(const Field& field) {
  for (int col = 0; col < kWidth; ++col) {
    Plane top{};
    top[col] = 1;
    for (int row = field.rows() - 1; row >= 0; --row) {
      const char cell = field[{row, col}];
      if (cell == kEmpty) continue;
      const PuyoCode& garbage = cell == kGarbage ? kGarbageCode : kHardCode;
      put(top, is_colored(cell) ? kColorCodes[kColors.find(cell)] : garbage);
      top <<= 1;
    }
  }
}

}  // namespace carom::puyo
