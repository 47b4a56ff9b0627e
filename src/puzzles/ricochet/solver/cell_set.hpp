// A set of cells on a board of up to Side x Side, a bit each: cell = row * Side + col.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/cpu.hpp"
#include "core/geometry.hpp"

namespace carom::ricochet {

template <int Side>
class CellSet {
 public:
  using Row = std::conditional_t<Side == 16, std::uint16_t, std::uint32_t>;

  void add(unsigned cell) {
    blocks_[cell / 256].words[cell / 64 % 4] |= std::uint64_t{1} << (cell % 64);
  }
  bool has(unsigned cell) const { return (word(cell / 64) >> (cell % 64) & 1) != 0; }

  bool any() const {
    Words all = blocks_[0].words;
    for (int i = 1; i < kBlocks; ++i) all |= blocks_[i].words;
    const auto half =
        __builtin_shufflevector(all, all, 0, 1) | __builtin_shufflevector(all, all, 2, 3);
    return (half | __builtin_shufflevector(half, half, 1, 0))[0] != 0;
  }

  int count() const {
    int count = 0;
    for (int i = 0; i < kWords; ++i) count += std::popcount(word(i));
    return count;
  }

  // A bit for each column.
  Row row(unsigned number) const {
    static_assert(std::endian::native == std::endian::little);
    Row bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(&blocks_) + number * sizeof(Row), sizeof(Row));
    return bits;
  }

  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < kBlocks; ++i) blocks_[i].words |= other.blocks_[i].words;
    return *this;
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator&(CellSet a, const CellSet& b) {
    for (int i = 0; i < kBlocks; ++i) a.blocks_[i].words &= b.blocks_[i].words;
    return a;
  }
  friend CellSet operator-(CellSet a, const CellSet& b) {
    for (int i = 0; i < kBlocks; ++i) a.blocks_[i].words &= ~b.blocks_[i].words;
    return a;
  }

  // Every cell, so many steps that way. One that leaves by the side may come back in another row.
  template <Direction Way, int Steps = 1>
  CellSet moved() const {
    constexpr int kWhole = Steps * Side / 64;  // of a vertical move, in words and bits
    constexpr int kRest = Steps * Side % 64;
    CellSet set;
    for (int i = 0; i < kBlocks; ++i) {
      Words& words = set.blocks_[i].words;
      if constexpr (Way == Direction::kRight) {
        words = blocks_[i].words << Steps;
      } else if constexpr (Way == Direction::kLeft) {
        words = blocks_[i].words >> Steps;
      } else if constexpr (kRest == 0) {
        words = words_from<(Way == Direction::kUp ? kWhole : -kWhole)>(i).words;
      } else if constexpr (Way == Direction::kUp) {
        words = blocks_[i].words >> kRest | words_from<1>(i).words << (64 - kRest);
      } else {
        words = blocks_[i].words << kRest | words_from<-1>(i).words >> (64 - kRest);
      }
    }
    return set;
  }

  // At the sides, it may gain a cell of another row too.
  CellSet with_neighbours() const {
    return *this | moved<Direction::kUp>() | moved<Direction::kRight>() |
           moved<Direction::kDown>() | moved<Direction::kLeft>();
  }

  // One loop, not a loop in a loop: a set holds few cells, and each loop's end is mispredicted.
  template <class Visit>
  void for_each(Visit visit) const {
    std::array<std::uint64_t, kWords> left{};
    unsigned busy_words = 0;
    for (int i = 0; i < kWords; ++i) {
      left[i] = word(i);
      busy_words |= static_cast<unsigned>(left[i] != 0) << i;
    }
    while (busy_words != 0) {
      const int i = std::countr_zero(busy_words);
      const auto cell = static_cast<unsigned>(i * 64 + std::countr_zero(left[i]));
      left[i] &= left[i] - 1;
      busy_words &= busy_words - static_cast<unsigned>(left[i] == 0);
      visit(cell);
    }
  }

 private:
  static constexpr int kWords = Side * Side / 64;
  static constexpr int kBlocks = kWords / 4;

  // The compiler maps this to whatever vector registers the target has.
  using Words [[gnu::vector_size(32), gnu::aligned(8)]] = std::uint64_t;
  struct Block {
    Words words;
  };

  std::uint64_t word(unsigned index) const { return blocks_[index / 4].words[index % 4]; }

  // The four words that start so many after a block's own. Beyond the board they are empty.
  template <int Offset>
  Block words_from(int block) const {
    constexpr int kFirst = Offset & 3;
    const auto at = [&](int i) { return i >= 0 && i < kBlocks ? blocks_[i] : Block{}; };
    block += Offset >> 2;
    return {__builtin_shufflevector(at(block).words, at(block + 1).words, kFirst, kFirst + 1,
                                    kFirst + 2, kFirst + 3)};
  }

  std::array<Block, kBlocks> blocks_{};
};

}  // namespace carom::ricochet
