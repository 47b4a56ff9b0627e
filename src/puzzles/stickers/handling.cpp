// The editor: the board, and under it a pad for each sticker and a blank one for the next.

#include "puzzles/stickers/stickers.hpp"

namespace carom::stickers {
namespace {

class Pads {
 public:
  explicit Pads(const Album& album)
      : count_(static_cast<int>(album.stickers.size()) + 1), top_(album.rows + 2) {
    // A sticker has room to grow by a cell.
    for (const NumberGrid& sticker : album.stickers)
      side_ = std::max({side_, sticker.rows() + 1, sticker.cols() + 1});
    while (across_ * across_ < count_) ++across_;
    fit_ = count_ * side_ * side_ + album.rows * album.cols <= kMostCells;
  }

  bool fit() const { return fit_; }
  int count() const { return count_; }
  CellRange cells() const { return {side_, side_}; }
  // Each has a row above it for its number.
  Cell corner(int pad) const {
    return {top_ + pad / across_ * (side_ + 1), pad % across_ * (side_ + 1)};
  }
  int rows() const { return corner(count_ - 1).row + side_; }
  int cols() const { return corner(across_ - 1).col + side_; }

 private:
  static constexpr int kMostCells = 15'000;  // enough for the contest's largest input

  int count_;
  int top_;
  int side_ = 3;
  int across_ = 1;
  bool fit_;
};

Scene sheet_of(const Album& album, const Pads& pads) {
  Scene scene(pads.rows(), std::max(album.cols, pads.cols()), Tile::kVoid);
  std::fill(scene.row_ruler.begin() + album.rows, scene.row_ruler.end(), kNoNumber);
  std::fill(scene.col_ruler.begin() + album.cols, scene.col_ruler.end(), kNoNumber);
  for (const Cell cell : CellRange(album.rows, album.cols)) scene.tiles[cell] = Tile::kFloor;
  for (int pad = 0; pad < pads.count(); ++pad) {
    const Cell corner = pads.corner(pad);
    const bool is_blank = pad + 1 == pads.count();
    for (const Cell cell : pads.cells()) scene.tiles[corner + cell] = Tile::kFloor;
    scene.headings.push_back(
        {corner + Cell{-1, 0}, is_blank ? Message("a new one") : Message("{}", pad + 1)});
    if (is_blank) continue;
    Region cells = cells_with(album.stickers[pad], 1, 1);
    for (Cell& cell : cells) cell = corner + cell;
    scene.fix_joined(Figure::kPatch, cells, nth_team(pad));
  }
  return scene;
}

Editor editor(const Album& album) {
  Editor editor{.advice = "Choose the board's size. The stickers are in the text.",
                .pickers = size_pickers(album.rows, album.cols, 1, 50)};
  if (const Pads pads(album); pads.fit()) {
    editor.advice = "Tap the pads under the board to add a sticker's cells, or to take them away.";
    editor.tools = {
        {"cell", "Sticker", Grip::kTap, icon_of(Tile::kFloor, Figure::kPatch, Team::kRed)}};
    editor.scene = sheet_of(album, pads);
  }
  return editor;
}

// A sticker that loses its last cell is gone.
void flip(Album& album, int pad, Cell cell) {
  if (pad == std::ssize(album.stickers)) album.stickers.emplace_back(1, 1);
  Region cells = cells_with(album.stickers[pad], 1, 1);
  if (std::erase(cells, cell) == 0) cells.push_back(cell);
  if (cells.empty()) {
    album.stickers.erase(album.stickers.begin() + pad);
  } else {
    album.stickers[pad] = trimmed_to(cells);
  }
}

void edit(Album& album, const Stroke& stroke) {
  if (stroke.tool != "cell") {
    (stroke.tool == "rows" ? album.rows : album.cols) = number_in(stroke, 1, 1000);
    return;
  }
  const Pads pads(album);
  for (int pad = 0; pad < pads.count(); ++pad) {
    for (const Cell cell : pads.cells()) {
      if (pads.corner(pad) + cell == stroke.at) return flip(album, pad, cell);
    }
  }
}

}  // namespace

Handling handling() {
  return {editor, edit};
}

}  // namespace carom::stickers
