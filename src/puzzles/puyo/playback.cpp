#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

Team team_of(char letter) {
  constexpr std::array kTeams{Team::kRed, Team::kGreen, Team::kBlue, Team::kYellow, Team::kPurple};
  return letter == kGarbage ? Team::kNone : kTeams[kColors.find(letter)];
}

// A pop and the fall after it are separate steps.
class ChainPlayback final : public Playback {
 public:
  explicit ChainPlayback(const Field& field) : field_(field), ids_(field.rows(), kWidth) {
    for (const Cell cell : ids_.cells()) ids_[cell] = ids_.index(cell);
  }

  std::int64_t advance(std::int64_t /*most*/) override {
    if (over_) return 0;
    popped_ = {};
    falls_ = settle(field_);
    for (const Fall& fall : falls_) ids_[fall.to] = ids_[fall.from];
    if (falls_.empty()) {
      popped_ = pop(field_);
      over_ = popped_.groups.empty();
      if (!over_) score_ += score_of(popped_, ++chain_);
    }
    return 1;
  }

  Message caption() const override {
    if (over_) return {"no group of four is left, so the chain ends at {}", chain_};
    if (!falls_.empty()) {
      const Message fall = counted(std::ssize(falls_), "{} puyo falls", "{} puyos fall");
      return chain_ == 0 ? Message("the field is not settled: {}", fall) : fall;
    }
    if (popped_.groups.empty())
      return "groups of four or more pop together, and then the rest falls";
    std::vector<Message> groups;
    for (const Group& group : popped_.groups) {
      groups.emplace_back("{} {}", group.cells.size(), name_of(team_of(group.color)));
    }
    Message what("{} pop", listed(groups));
    if (!popped_.garbage.empty())
      what = {"{}, and take {} garbage along", what, popped_.garbage.size()};
    return {"chain {}: {}, for {} points", chain_, what, score_of(popped_, chain_)};
  }

  Scene scene() const override {
    Scene scene(Grid<Tile>(field_.rows(), kWidth, Tile::kFloor));
    for (const Cell cell : field_.cells()) {
      if (is_hidden(field_, cell)) scene.tiles[cell] = Tile::kOutOfPlay;
      if (field_[cell] != kEmpty) scene.pieces.push_back(piece_at(cell));
    }
    for (const Group& group : popped_.groups) {
      for (const Cell cell : group.cells) {
        scene.pieces.push_back({ids_[cell], Figure::kBurst, cell, team_of(group.color)});
      }
    }
    for (const Cell cell : popped_.garbage)
      scene.pieces.push_back({ids_[cell], Figure::kBurst, cell});
    scene.focus = {field_.rows() - 1, 0};
    scene.counters = {{"chain", chain_}, {"score", score_}};
    return scene;
  }

  Outcome outcome() const override { return {Ending::kFinished, chain_}; }

 private:
  Piece piece_at(Cell cell) const {
    if (field_[cell] == kGarbage) return {ids_[cell], Figure::kGarbage, cell};
    Piece piece{ids_[cell], Figure::kPuyo, cell, team_of(field_[cell])};
    for (const Direction direction : kDirections) {
      const Cell beside = neighbour(cell, direction);
      if (field_.value_or(beside, kEmpty) == field_[cell] && !is_hidden(field_, cell) &&
          !is_hidden(field_, beside)) {
        piece.links |= side(direction);
      }
    }
    return piece;
  }

  Field field_;
  Grid<int> ids_;
  std::vector<Fall> falls_;  // of the last step
  Pop popped_;               // likewise
  int chain_ = 0;
  std::int64_t score_ = 0;
  bool over_ = false;
};

}  // namespace

std::unique_ptr<Playback> play(const Field& field, const Moves& /*moves*/) {
  return std::make_unique<ChainPlayback>(field);
}

}  // namespace carom::puyo
