// The positions of one class as small keys, with symmetric positions sharing one.
//
// A position's code is its pivot holes, packed together: 29 bits on the English board. Its key is
// the lowest code among its images. All that a search wants to know of a key is an XOR over its
// bits, so it is an XOR of one table row for each byte:
//
//   the codes of its images | its pegs | lines with one end filled | lines with the middle filled
//
// and a jump changes all the codes by one more XOR.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "census/enumerator.hpp"
#include "puzzles/pegs/solver/position_class.hpp"
#include "puzzles/pegs/solver/symmetry.hpp"

namespace carom::pegs {

class KeySpace {
 public:
  enum class Way : std::uint8_t { kForward, kBackward };

  // `symmetries` must keep the start.
  KeySpace(const Lines& lines, std::vector<Symmetry> symmetries);

  const std::vector<Symmetry>& symmetries() const { return symmetries_; }
  KeyShape shape() const { return {bits_}; }

  // The position must be in the start's class.
  KeyWord key_of(Pegs pegs) const;
  Pegs pegs_of(KeyWord key) const {
    Pegs pegs = 0;
    for (std::size_t byte = 0; byte < pegs_by_byte_.size(); ++byte)
      pegs ^= pegs_by_byte_[byte][key >> (8 * byte) & 255];
    return pegs;
  }

  // With `complemented`, each result has its pegs and empty holes swapped; the full board must then
  // be in the class of the empty one.
  Enumerator::Rule jumps(Way way, bool complemented = false) const;
  Enumerator::Rule complements() const;
  // How many positions the keys stand for.
  std::uint64_t count_positions(Keys keys) const;

  // Calls `visit` with the key after each jump from this key's own position.
  template <class Visit>
  void for_each_jump(KeyWord key, Visit visit) const;

 private:
  static constexpr std::size_t kMostLineWords = 3;  // 64 holes have at most 3 * 64 lines
  using Images = std::array<KeyWord, kMostSymmetries>;

  KeyWord code_of(Pegs pegs) const { return packed(pegs, classes_.pivots()); }
  std::vector<KeyWord> row_of(Pegs pegs) const;
  Images images_of(KeyWord key) const;
  KeyWord lowest(const Images& images, const KeyWord* change) const;
  template <std::size_t Blocks, std::size_t LineWords>
  KeyWord* expand(Keys keys, KeyWord* out, Way way, bool complemented) const;

  const Lines& lines_;
  PositionClasses<Pegs> classes_;
  std::vector<Symmetry> symmetries_;
  int bits_;
  std::size_t image_words_;  // a multiple of four, filled up with the identity's
  std::size_t line_words_;
  std::size_t row_words_;
  std::vector<KeyWord> rows_;          // by byte, and then by its value
  std::vector<KeyWord> line_changes_;  // to the images, by line
  std::vector<std::array<Pegs, 256>> pegs_by_byte_;
};

template <class Visit>
void KeySpace::for_each_jump(KeyWord key, Visit visit) const {
  const Images images = images_of(key);
  for (std::size_t word = 0; word < line_words_; ++word) {
    KeyWord ends = 0;
    KeyWord middles = 0;
    for (std::size_t byte = 0; byte < pegs_by_byte_.size(); ++byte) {
      const KeyWord* const row =
          &rows_[(byte * 256 + (key >> (8 * byte) & 255)) * row_words_ + image_words_];
      ends ^= row[2 * word];
      middles ^= row[2 * word + 1];
    }
    for_each_peg(ends & middles, [&](int bit) {
      visit(lowest(images, &line_changes_[(word * 64 + bit) * image_words_]));
    });
  }
}

}  // namespace carom::pegs
