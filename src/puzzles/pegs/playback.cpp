#include "core/text.hpp"
#include "puzzles/pegs/pegs.hpp"

namespace carom::pegs {
namespace {

std::optional<Jump> parse_jump(std::string_view word) {
  const auto [first, second] = split_once(word, '-');
  const auto from = parse_cell(first);
  const auto to = parse_cell(second);
  if (!from || !to) return std::nullopt;
  return Jump{*from, *to};
}

Message explain(Fault fault, Jump jump) {
  switch (fault) {
    case Fault::kNoPeg:
      return {"there is no peg at {}", jump.from};
    case Fault::kNotTwoAway:
      return {"{} is not two holes from {} along a row or column", jump.to, jump.from};
    case Fault::kNoHole:
      return {"there is no hole at {} to land in", jump.to};
    case Fault::kOccupied:
      return {"the hole at {} is not empty", jump.to};
    case Fault::kNothingToTake:
      return {"there is no peg at {} to jump over", jump.over()};
    case Fault::kNone:
      break;
  }
  return {};
}

class GamePlayback final : public MovePlayback {
 public:
  GamePlayback(const Board& board, std::vector<Jump> jumps)
      : MovePlayback(jumps.size()),
        board_(board),
        jumps_(std::move(jumps)),
        ids_(board.rows(), board.cols()) {
    for (const Cell cell : ids_.cells()) ids_[cell] = ids_.index(cell);
  }

  // A game may stop anywhere, and scores the pegs that it leaves.
  Outcome outcome() const override {
    if (ending() == Ending::kIllegal) return {Ending::kIllegal};
    return {Ending::kFinished, count_pegs(board_)};
  }

  Scene scene() const override {
    Scene scene(board_.map(
        [](Place place) { return place == Place::kNoHole ? Tile::kVoid : Tile::kSocket; }));
    for (const Cell cell : board_.find_all(Place::kPeg)) {
      scene.pieces.push_back({ids_[cell], Figure::kPeg, cell});
    }
    scene.trails = trails();
    if (!trails().empty()) scene.focus = trails().front().path.back();
    scene.counters = {{"pegs", count_pegs(board_)}, {"jumps", legal_moves()}};
    return scene;
  }

 private:
  Message task() const override { return "jump pegs over pegs, and leave as few as possible"; }

  Step play(std::size_t index) override {
    const Jump jump = jumps_[index];
    if (const Fault fault = check(board_, jump); fault != Fault::kNone) {
      return {Ending::kIllegal, explain(fault, jump)};
    }
    apply(board_, jump);
    ids_[jump.to] = ids_[jump.from];
    add_trail({ids_[jump.to], Team::kNone, {jump.from, jump.to}, /*leaps=*/true});
    return {Ending::kUnfinished,
            {"{} jumps to {} and takes {}; {}", jump.from, jump.to, jump.over(),
             counted(count_pegs(board_), "{} peg is left", "{} pegs are left")}};
  }

  Board board_;
  std::vector<Jump> jumps_;
  Grid<int> ids_;
};

}  // namespace

std::unique_ptr<Playback> play(const Board& board, const Moves& moves) {
  return std::make_unique<GamePlayback>(board,
                                        parse_moves(moves, parse_jump, "a jump, as in r1c3-r3c3"));
}

}  // namespace carom::pegs
