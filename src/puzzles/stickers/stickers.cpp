#include "puzzles/stickers/stickers.hpp"

#include "puzzle/kit/patterns.hpp"

namespace carom::stickers {
namespace {

constexpr Quantity kRows{"the number of rows", {1, 1000}, {1, 40}};
constexpr Quantity kCols{"the number of columns", {1, 1000}, {1, 40}};
constexpr Quantity kStickers{"the number of stickers", {0, 10'000}, {1, 100}};
constexpr Quantity kSide{"a sticker's side", {1, 100}, {1, 10}};
constexpr Quantity kCell{"a cell", {0, 1}};

// A sticker is first held up in a tick for each turn that is tried, and then stuck on.
class Sticking {
 public:
  using Setup = Album;

  static void format(Format& format, Album& album) {
    format.number("rows", kRows, album.rows);
    format.number("cols", kCols, album.cols);
    const std::size_t count = format.count("stickers", kStickers, album.stickers);
    format.list("stickers", count, album.stickers, [&](NumberGrid& sticker) {
      format.grid("", {.json = ".#", .numbers = &kCell}, format.extent("", kSide, kSide, sticker),
                  sticker);
    });
  }

  static void check(const Album& album, Faults& faults) {
    for (std::size_t index = 0; index < album.stickers.size(); ++index) {
      const std::vector<Region> parts = regions_in(where(album.stickers[index], 1, 1));
      if (parts.size() != 1) {
        faults.outside_contest({"stickers", index},
                               {"sticker {} is in {} pieces, not 1", index + 1, parts.size()});
      } else if (trimmed_to(parts.front()).size() != album.stickers[index].size()) {
        faults.outside_contest({"stickers", index},
                               {"sticker {} has an empty row or column", index + 1});
      }
    }
  }

  static Album random(Random& random, Size size) {
    const int rows = random_value(random, size, kRows, 7, 20);
    Album album{rows, random_value(random, size, kCols, 7, 20)};
    const int largest = size == Size::kLargest ? 10 : random.pick(std::array{2, 3, 3, 4, 5, 10});
    for (int left = random_value(random, size, kStickers, 8, 30); left > 0; --left) {
      const int height = random.between(1, largest);
      NumberGrid sticker(height, random.between(1, largest), 1);
      sprinkle(sticker, 0, random.between(0, 40), random);
      sticker[random_cell(sticker, random)] = 1;
      album.stickers.push_back(trimmed_to(regions_in(where(sticker, 1, 1)).front()));
    }
    return album;
  }

  explicit Sticking(const Album& album) : album_(album), board_(album.rows, album.cols) {
    for (const NumberGrid& sticker : album.stickers)
      widest_ = std::max({widest_, sticker.rows(), sticker.cols()});
  }

  bool tick() {
    if (is_over()) return false;
    if (is_in_hand_ && place_) {
      for (const Cell cell : cells_with(held_, 1, 1)) board_[*place_ + cell] = number_;
      is_in_hand_ = false;
      placements_.push_back(placement_of(turns_, *place_));
      return true;
    }
    const bool turns_again = is_in_hand_ && turns_ < 3;
    held_ = turns_again ? turned_clockwise(held_) : album_.stickers[number_++];
    turns_ = turns_again ? turns_ + 1 : 0;
    is_in_hand_ = true;
    place_ = first_place();
    if (!place_ && turns_ == 3) placements_.emplace_back();
    return true;
  }
  std::int64_t tick_cost() const { return board_.size(); }

  std::optional<Answer> answer() const { return answer_if(is_over(), covered()); }
  void annotate(Result& result) const { result.details.push_back({"placements", placements_}); }

  Message caption() const {
    if (number_ == 0)
      return "each sticker takes the first turn that fits, as high and then as far left as it can";
    if (!is_in_hand_) return {"sticker {} goes on at {}", number_, place_.value()};
    if (place_) return {"sticker {}, turned by {}, fits", number_, 90 * turns_};
    return {turns_ < 3 ? "sticker {}, turned by {}, fits nowhere"
                       : "sticker {}, turned by {}, fits nowhere, and is skipped",
            number_, 90 * turns_};
  }

  // The sticker in hand is beside the board.
  Scene scene() const {
    Scene scene(std::max(board_.rows(), widest_), board_.cols() + 1 + widest_, Tile::kVoid);
    std::fill(scene.row_ruler.begin() + board_.rows(), scene.row_ruler.end(), kNoNumber);
    std::fill(scene.col_ruler.begin() + board_.cols(), scene.col_ruler.end(), kNoNumber);
    std::vector<Region> stickers(number_ + 1);
    for (const Cell cell : board_.cells()) {
      scene.tiles[cell] = Tile::kFloor;
      stickers[board_[cell]].push_back(cell);
    }
    const Cell beside{0, board_.cols() + 1};
    for (const Cell cell : is_in_hand_ ? cells_with(held_, 1, 1) : Region())
      stickers.back().push_back(beside + cell);
    for (int number = 1; number <= number_; ++number) {
      const std::size_t first = scene.pieces.size();
      scene.fix_joined(Figure::kPatch, stickers[number], nth_team(number - 1));
      for (std::size_t part = first; part < scene.pieces.size(); ++part)
        scene.pieces[part].id =
            std::int64_t{number} * widest_ * widest_ + static_cast<int>(part - first);
    }
    scene.focus = is_in_hand_ ? beside : place_.value_or(Cell());
    scene.count("covered", covered());
    return scene;
  }

 private:
  bool is_over() const { return placements_.size() == album_.stickers.size(); }
  int covered() const { return board_.size() - count_of(board_, 0); }

  std::optional<Cell> first_place() const {
    const Region cells = cells_with(held_, 1, 1);
    for (const Cell corner : CellRange(std::max(board_.rows() - held_.rows() + 1, 0),
                                       board_.cols() - held_.cols() + 1)) {
      if (std::ranges::all_of(cells, [&](Cell cell) { return board_[corner + cell] == 0; }))
        return corner;
    }
    return std::nullopt;
  }

  const Album& album_;
  NumberGrid board_;  // the number of the sticker on each cell, from 1
  int widest_ = 0;
  int number_ = 0;
  NumberGrid held_;
  int turns_ = 0;
  std::optional<Cell> place_;
  bool is_in_hand_ = false;
  Value::Array placements_;
};

}  // namespace

NumberGrid trimmed_to(const Region& cells) {
  Cell low = cells.front();
  Cell high = low;
  for (const Cell cell : cells) {
    low = {std::min(low.row, cell.row), std::min(low.col, cell.col)};
    high = {std::max(high.row, cell.row), std::max(high.col, cell.col)};
  }
  NumberGrid sticker(high.row - low.row + 1, high.col - low.col + 1);
  for (const Cell cell : cells) sticker[{cell.row - low.row, cell.col - low.col}] = 1;
  return sticker;
}

Value placement_of(int quarter_turns, Cell corner) {
  Value::Object placement;
  placement.push_back({"turn", 90 * quarter_turns});
  placement.push_back({"at", corner});
  return placement;
}

KindPtr kind() {
  Definition stickers = derive<Sticking>({
      .name = "stickers",
      .title = "Stickers on a board",
      .answer_one = "{} cell covered",
      .answer_many = "{} cells covered",
      .problems = {{18808, "how many cells the stickers cover", {2, 512}}},
      .topic = Topic::kSimulation,
      .shape = {.words_on_first_line = 3},
      .limits = {kRows, kCols, kStickers, kSide},
      .still = Still::kPanels,
  });
  stickers.solver.solve = solve;
  stickers.site = handling();
  stickers.test_kit = test_kit;
  return make_kind(std::move(stickers));
}

}  // namespace carom::stickers
