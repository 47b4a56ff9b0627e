#include <algorithm>
#include <variant>

#include "puzzles/cube/cube.hpp"

namespace carom::cube {
namespace {

using Move = std::variant<Choice, Way>;

std::optional<Move> parse_move(std::string_view word) {
  for (const Way way : kWays) {
    if (word == name_of(way)) return way;
  }
  for (int plate = 0; plate < kSide; ++plate) {
    for (int turns = 0; turns < 4; ++turns) {
      if (const Choice choice{plate, turns}; word == name_of(choice)) return choice;
    }
  }
  return std::nullopt;
}

// The layers lie side by side, three above and two below, each under a heading.
constexpr int kLayersAcross = 3;
constexpr int kRowsBetween = 2;

Scene empty_layers() {
  const Cell corner = place({kLayersAcross * 2 - 1, kExit.cell});
  Scene scene(Grid<Tile>(corner.row + 1, corner.col + 1));
  std::ranges::fill(scene.row_ruler, kNoNumber);
  std::ranges::fill(scene.col_ruler, kNoNumber);
  for (int layer = 0; layer < kSide; ++layer) {
    for (const Cell cell : CellRange(kSide, kSide)) {
      const Cell at = place({layer, cell});
      scene.tiles[at] = Tile::kFloor;
      scene.row_ruler[at.row] = cell.row;
      scene.col_ruler[at.col] = cell.col;
    }
  }
  return scene;
}

class MazePlayback final : public MovePlayback {
 public:
  MazePlayback(const Plates& plates, std::vector<Move> moves)
      : MovePlayback(moves.size()), plates_(plates), moves_(std::move(moves)), stack_(plates) {}

  Outcome outcome() const override {
    if (ending() != Ending::kFinished) return {ending()};
    return {Ending::kFinished, steps()};
  }

  Scene scene() const override {
    Scene scene = empty_layers();
    for (int layer = 0; layer < kSide; ++layer) add_layer(scene, layer);
    if (stacked_ == kSide) scene.pieces.push_back({kExitId, Figure::kTarget, place(kExit)});
    for (int i = 0; i < steps(); ++i) {
      scene.pieces.push_back({kFirstFootprintId - i, Figure::kFootprint, place(walked_[i])});
    }
    if (!walked_.empty()) {
      scene.pieces.push_back({kWalkerId, Figure::kWalker, place(walked_.back())});
    }
    scene.focus = place(walked_.empty() ? Spot{std::max(stacked_ - 1, 0), {}} : walked_.back());
    scene.trails = trails();
    scene.counters = {{"steps walked", steps()}, {"plates stacked", stacked_, kSide}};
    return scene;
  }

 private:
  static constexpr std::int64_t kExitId = -1;
  static constexpr std::int64_t kWalkerId = -2;
  static constexpr std::int64_t kFirstFootprintId = -3;

  std::int64_t steps() const { return std::max<std::int64_t>(std::ssize(walked_) - 1, 0); }

  // A block keeps its id as its plate is moved and turned.
  void add_layer(Scene& scene, int layer) const {
    const auto [plate, turns] = layers_[layer];
    for (const Cell cell : CellRange(kSide, kSide)) {
      if (plates_[plate][cell.row][cell.col]) continue;
      const int id = (plate * kSide + cell.row) * kSide + cell.col;
      scene.pieces.push_back({id, Figure::kBlock, place({layer, turned(cell, turns)})});
    }
    const Cell heading = place({layer, {-1, 0}});
    scene.headings.push_back(
        {heading, layer < stacked_ ? Message("layer {}", layer) : Message("plate {}", plate)});
  }

  Message task() const override {
    return {"stack and turn the plates, then walk from {} of layer {} to {} of layer {}",
            kEntrance.cell, kEntrance.layer, kExit.cell, kExit.layer};
  }

  Step play(std::size_t index) override {
    if (const auto* choice = std::get_if<Choice>(&moves_[index])) return stack(*choice);
    return walk(std::get<Way>(moves_[index]));
  }

  Step stack(Choice choice) {
    const int layer = stacked_;
    const auto waiting = std::find_if(layers_.begin() + layer, layers_.end(),
                                      [&](Choice other) { return other.plate == choice.plate; });
    if (waiting == layers_.end()) {
      return {Ending::kIllegal, {"plate {} is in the stack already", choice.plate}};
    }
    const Plate plate = turned(plates_[choice.plate], choice.quarter_turns);
    for (const Spot end : {kEntrance, kExit}) {
      if (end.layer == layer && !plate[end.cell.row][end.cell.col]) {
        return {Ending::kIllegal,
                {"plate {}, turned so, would block {} of layer {}, the {}", choice.plate, end.cell,
                 layer, end == kExit ? "exit" : "entrance"}};
      }
    }
    *waiting = layers_[layer];
    layers_[layer] = choice;
    stack_[layer] = plate;
    if (++stacked_ == kSide) walked_.push_back(kEntrance);
    const Message turn = choice.quarter_turns == 0
                             ? Message("unturned")
                             : Message("turned {} degrees clockwise", choice.quarter_turns * 90);
    return {Ending::kUnfinished, {"plate {}, {}, becomes layer {}", choice.plate, turn, layer}};
  }

  Step walk(Way way) {
    if (stacked_ < kSide)
      return {Ending::kIllegal, "the walk starts only when all five plates are stacked"};
    const Spot from = walked_.back();
    const Spot to = after_step(from, way);
    if (!is_inside(to)) return {Ending::kIllegal, {"a step {} would leave the cube", name_of(way)}};
    if (!is_open(stack_, to)) {
      return {Ending::kIllegal, {"{} of layer {} is blocked", to.cell, to.layer}};
    }
    walked_.push_back(to);
    add_trail({kWalkerId, Team::kNone, {place(from), place(to)}, /*leaps=*/from.layer != to.layer});
    const Message caption("{} to {} of layer {}, {} from the start", name_of(way), to.cell,
                          to.layer, counted(steps(), "{} step", "{} steps"));
    if (to == kExit) return {Ending::kFinished, {"{}: that is the exit", caption}};
    return {Ending::kUnfinished, caption};
  }

  const Plates& plates_;
  std::vector<Move> moves_;
  std::array<Choice, kSide> layers_{{{0}, {1}, {2}, {3}, {4}}};  // from `stacked_` on, waiting
  Plates stack_;
  int stacked_ = 0;
  std::vector<Spot> walked_;
};

}  // namespace

Cell place(Spot spot) {
  return spot.cell + Cell{spot.layer / kLayersAcross * (kSide + kRowsBetween) + 1,
                          spot.layer % kLayersAcross * (kSide + 1)};
}

std::unique_ptr<Playback> play(const Plates& plates, const Moves& moves) {
  return std::make_unique<MazePlayback>(
      plates, parse_moves(moves, parse_move,
                          "a plate and its turn, as in plate3:90, or up, right, down, left, "
                          "descend or climb"));
}

}  // namespace carom::cube
