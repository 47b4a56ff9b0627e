#include <algorithm>

#include "puzzles/tilt/tilt.hpp"

namespace carom::tilt {
namespace {

// A word is a direction, or a run of the contest's letters such as LDRU.
std::vector<Direction> parse_tilts(const Moves& words) {
  std::vector<Direction> tilts;
  for (const std::string& word : words) {
    if (const auto direction = parse_direction(word)) {
      tilts.push_back(*direction);
    } else if (word.find_first_not_of(kLetters) == std::string::npos) {
      for (const char letter : word) tilts.push_back(kDirections[kLetters.find(letter)]);
    } else {
      fail_move(tilts.size(), word, "up, right, down or left, or letters of LRUD");
    }
  }
  return tilts;
}

Team team_of(const Marble& marble) {
  return marble.red ? Team::kRed : Team::kBlue;
}

// With few marbles each is named; with many they are counted.
Message describe_roll(const Marbles& before, const Marbles& after) {
  constexpr std::size_t kMostNamed = 2;
  std::vector<Message> named;
  int rolled = 0;
  int red_drops = 0;
  int blue_drops = 0;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const Marble& marble = after[i];
    if (marble == before[i]) continue;
    named.emplace_back(marble.dropped ? "{} drops into the hole at {}" : "{} rolls to {}",
                       name_of(team_of(marble)), marble.at);
    if (marble.dropped) {
      ++(marble.red ? red_drops : blue_drops);
    } else {
      ++rolled;
    }
  }
  if (named.empty()) return "nothing moves";
  if (named.size() <= kMostNamed) return listed(named);
  std::vector<Message> counts;
  if (rolled > 0) counts.push_back(counted(rolled, "{} marble rolls", "{} marbles roll"));
  if (red_drops > 0) counts.push_back(counted(red_drops, "{} red drops", "{} red drop"));
  if (blue_drops > 0) counts.push_back(counted(blue_drops, "{} blue drops", "{} blue drop"));
  return listed(counts);
}

class BoardPlayback final : public MovePlayback {
 public:
  BoardPlayback(const Board& board, std::vector<Direction> tilts)
      : MovePlayback(tilts.size(), board.limit),
        board_(board),
        tilts_(std::move(tilts)),
        marbles_(board.marbles) {}

  Scene scene() const override {
    constexpr std::array kTiles{Tile::kFloor, Tile::kWall, Tile::kHole};
    Scene scene(board_.ground.map([&](Ground ground) { return kTiles[static_cast<int>(ground)]; }));
    for (int id = 0; id < std::ssize(marbles_); ++id) {
      const Marble& marble = marbles_[id];
      if (!marble.dropped)
        scene.pieces.push_back({id, Figure::kMarble, marble.at, team_of(marble)});
      if (marble.dropped && !marble.red) {
        scene.pieces.push_back({-1 - id, Figure::kBurst, marble.at, Team::kBlue});
      }
      if (marble.red && !marble.dropped) scene.focus = marble.at;
    }
    scene.trails = trails();
    if (ending() != Ending::kUnfinished && !trails().empty()) scene.focus = trails()[0].path.back();
    const auto reds_left =
        std::ranges::count_if(marbles_, [](const Marble& m) { return m.red && !m.dropped; });
    scene.counters = {{"tilts", legal_moves(), board_.limit}, {"red left", reds_left}};
    return scene;
  }

 private:
  Message task() const override { return "tilt the board so that all red drops, and no blue does"; }

  Step play(std::size_t index) override {
    const Marbles before = marbles_;
    marbles_ = tilted(board_, before, tilts_[index]);
    for (int id = 0; id < std::ssize(marbles_); ++id) {
      if (marbles_[id] == before[id]) continue;
      add_trail({id, team_of(before[id]), {before[id].at, marbles_[id].at}});
    }
    const Message caption("tilt {}: {}", tilts_[index], describe_roll(before, marbles_));
    if (is_lost(marbles_)) return {Ending::kLost, {"{}; blue may not drop", caption}};
    return {is_won(marbles_) ? Ending::kFinished : Ending::kUnfinished, caption};
  }

  const Board& board_;
  std::vector<Direction> tilts_;
  Marbles marbles_;
};

}  // namespace

std::unique_ptr<Playback> play(const Board& board, const Moves& moves) {
  return std::make_unique<BoardPlayback>(board, parse_tilts(moves));
}

}  // namespace carom::tilt
