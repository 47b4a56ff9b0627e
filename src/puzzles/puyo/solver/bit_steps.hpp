// Steps on bit fields, and sets of placements as one word: bit 8 * direction + column.
#pragma once

#include "puzzles/puyo/game.hpp"
#include "puzzles/puyo/solver/bit_field.hpp"

namespace carom::puyo {

using PlacementSet = std::uint32_t;

inline Placement first_placement(PlacementSet set) {
  const int bit = std::countr_zero(set);
  return {bit % 8, static_cast<Direction>(bit / 8)};
}

// From the columns of the pivot, a bit each, for each side that the partner may be on.
constexpr PlacementSet placement_set(unsigned up, unsigned right, unsigned down, unsigned left) {
  return up | right << 8 | down << 16 | left << 24;
}

inline unsigned column_mask(Plane cells) {
  return union_of_columns(columns_with(cells) & Plane{1, 2, 4, 8, 16, 32});
}

inline Plane whole_column(int col) {
  return std::bit_cast<Plane>(Plane{0, 1, 2, 3, 4, 5, 6, 7} == static_cast<std::uint16_t>(col));
}

struct BitStep {
  explicit BitStep(const Step& step) : is_pair(step.is_pair()) {
    if (is_pair) {
      pivot = static_cast<int>(kColors.find(step.pivot));
      partner = static_cast<int>(kColors.find(step.partner));
    }
    for (int col = 0; col < kWidth; ++col) garbage[col] = (1U << step.garbage[col]) - 1;
    for (PlacementSet left = step.is_fixed ? allowed : 0; left != 0; left &= left - 1) {
      if (!step.may_go(first_placement(left))) allowed ^= left & -left;
    }
  }

  void drop(BitField& field, Placement placement) const {
    const Plane tops = field.tops();
    if (!is_pair) return field.put(tops * garbage, kGarbageCode);
    const Plane pivot_cell = tops & whole_column(placement.col);
    const Plane partner_cell = tops & whole_column(placement.partner_col());
    field.put(pivot_cell << (placement.partner == Direction::kDown ? 1 : 0), kColorCodes[pivot]);
    field.put(partner_cell << (placement.partner == Direction::kUp ? 1 : 0), kColorCodes[partner]);
  }

  bool is_pair;
  int pivot = 0;  // an index into kColors
  int partner = 0;
  Plane garbage{};  // as it would lie on an empty field
  PlacementSet allowed = ~PlacementSet{0};
};

// The columns that are at least so high.
inline unsigned columns_as_high_as(const BitField& field, int height) {
  return column_mask(field.occupied() >> (height - 1));
}

// The columns around the entry that come before any of these walls.
inline unsigned columns_within(unsigned walls) {
  unsigned open = 1U << kEntryColumn & ~walls;
  for (int i = 0; i < kWidth / 2; ++i) open |= (open << 1 | open >> 1) & ~walls;
  return open & ((1U << kWidth) - 1);
}

inline PlacementSet reachable_placements(const BitField& field, const BitStep& pair) {
  unsigned open = (1U << kWidth) - 1;
  const unsigned full = columns_as_high_as(field, kVisibleRows);
  if (full != 0) {
    constexpr unsigned kBesideEntry = 0b101U << (kEntryColumn - 1);
    open = columns_within(full);
    if ((open & columns_as_high_as(field, kVisibleRows - 1)) != 0 ||
        (full & kBesideEntry) == kBesideEntry) {
      open = columns_within(columns_as_high_as(field, kAllRows));
    }
  }
  if (pair.pivot == pair.partner) return pair.allowed & placement_set(open, open & open >> 1, 0, 0);
  return pair.allowed & placement_set(open, open & open >> 1, open & ~full, open & open << 1);
}

// The cells where one more puyo of these would make a group of four, if there is none yet: beside
// a group of three, or beside two puyos of which one has a neighbour, or beside three.
inline Plane completing_cells(Plane color) {
  const Contacts contacts = contacts_with(color);
  const Plane middles = color & contacts.two_or_more();
  const Plane in_threes = middles | (color & beside(middles));
  const Plane in_twos = color & contacts.one_or_more();
  return beside(in_threes) | (contacts.two_or_more() & beside(in_twos)) | contacts.three_or_more();
}

// Includes every placement that pops something, on a field where nothing pops by itself.
inline PlacementSet popping_placements(const BitField& field, const BitStep& pair) {
  const Plane tops = field.tops();
  const Plane pivots = field.of_color(pair.pivot) & kVisibleCells;
  if (pair.pivot == pair.partner) {
    // A pair of one colour needs two more puyos: one half touches two joined ones, or each touches
    // one.
    const Contacts contacts = contacts_with(pivots);
    const Plane touches = contacts.one_or_more();
    const Plane enough = contacts.two_or_more() | beside(pivots & touches);
    const unsigned lower = column_mask(enough & tops);
    const unsigned touching = column_mask(touches & tops);
    const unsigned upper = column_mask((enough >> 1 | (touches >> 1 & touches)) & tops);
    return placement_set(lower | upper, lower | lower >> 1 | (touching & touching >> 1), 0, 0);
  }
  const Plane for_pivot = completing_cells(pivots);
  const Plane for_partner = completing_cells(field.of_color(pair.partner) & kVisibleCells);
  const unsigned pivot = column_mask(for_pivot & tops);
  const unsigned partner = column_mask(for_partner & tops);
  return placement_set(pivot | column_mask(for_partner >> 1 & tops), pivot | partner >> 1,
                       partner | column_mask(for_pivot >> 1 & tops), pivot | partner << 1);
}

}  // namespace carom::puyo
