// A set of puzzles laid out for paper: six a page, and their solutions at the back.
#pragma once

#include <memory>
#include <vector>

#include "output/picture/drawing.hpp"
#include "puzzle/case.hpp"

namespace carom {

enum class Paper : std::uint8_t { kA4, kLetter };

class Booklet {
 public:
  // Each puzzle has sprites of its own.
  struct Block {
    Drawing drawing;
    std::shared_ptr<const SpriteSheet> sheet;
  };
  // In points. The layers of its blocks are in their places.
  using Page = std::vector<Block>;

  Booklet(Paper paper, Locale locale);

  // Throws `BadInput` for a puzzle that is too large to be read on paper.
  void add(const Case& puzzle, const Result& result, Budget::Limits limits);

  Point page_size() const { return page_size_; }
  std::vector<Page> pages() const;

 private:
  Point slot_size() const;
  Block text_block(const std::string& line, bool is_bold) const;
  std::vector<Block> paragraph(const std::string& text, bool is_bold = false) const;
  void flow_solutions(std::vector<Page>& pages) const;

  Point page_size_;
  Locale locale_;
  std::shared_ptr<const SpriteSheet> no_sprites_;
  std::vector<Block> puzzles_;
  std::vector<std::vector<Block>> solutions_;  // a column may end between two blocks
};

}  // namespace carom
