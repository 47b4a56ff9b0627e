#include <algorithm>

#include "puzzles/tetromino/tetromino.hpp"

namespace carom::tetromino {
namespace {

// A move covers one cell. They may come in any order, so the shape is judged at the fourth.
class CoverPlayback final : public MovePlayback {
 public:
  CoverPlayback(Paper paper, std::vector<Cell> moves)
      : MovePlayback(moves.size()), paper_(std::move(paper)), moves_(std::move(moves)) {}

  Outcome outcome() const override {
    if (ending() != Ending::kFinished) return {ending()};
    return {Ending::kFinished, sum_of(paper_, covered_)};
  }

  Scene scene() const override {
    Scene scene(Grid<Tile>(paper_->rows(), paper_->cols(), Tile::kFloor));
    scene.numbers = paper_;
    for (int id = 0; id < std::ssize(covered_); ++id) {
      Piece piece{id, Figure::kCover, covered_[id]};
      for (const Direction direction : kDirections) {
        if (is_covered(neighbour(piece.at, direction))) piece.links |= side(direction);
      }
      scene.pieces.push_back(piece);
    }
    if (!moves_.empty() && paper_->contains(moves_.front())) scene.focus = moves_.front();
    scene.counters = {{"sum", sum_of(paper_, covered_)}};
    return scene;
  }

 private:
  Message task() const override { return "cover four joined cells with the largest sum"; }

  bool is_covered(Cell cell) const { return std::ranges::count(covered_, cell) > 0; }

  Step play(std::size_t index) override {
    const Cell cell = moves_[index];
    if (!paper_->contains(cell)) return {Ending::kIllegal, {"{} is off the grid", cell}};
    if (is_covered(cell)) return {Ending::kIllegal, {"{} is covered already", cell}};
    const Message cover("cover {}, which holds {}", cell, (*paper_)[cell]);
    if (covered_.size() + 1 < kPieceCells) {
      covered_.push_back(cell);
      return {Ending::kUnfinished, cover};
    }
    const Placement piece{covered_[0], covered_[1], covered_[2], cell};
    if (!is_connected(piece))
      return {Ending::kIllegal, "the four cells are not joined side by side"};
    covered_.push_back(cell);
    const auto value = [&](int i) { return (*paper_)[piece[i]]; };
    return {Ending::kFinished,
            {"{}: the {} piece covers {} + {} + {} + {} = {}", cover, shape_letter(piece), value(0),
             value(1), value(2), value(3), sum_of(paper_, piece)}};
  }

  Paper paper_;
  std::vector<Cell> moves_;
  std::vector<Cell> covered_;
};

}  // namespace

std::unique_ptr<Playback> play(const Paper& paper, const Moves& moves) {
  return std::make_unique<CoverPlayback>(paper,
                                         parse_moves(moves, parse_cell, "a cell, as in r2c5"));
}

}  // namespace carom::tetromino
