#include "puzzles/tilt/tilt.hpp"

#include <algorithm>

#include "puzzle/derive.hpp"

namespace carom::tilt {
namespace {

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

class Tilting {
 public:
  using Setup = Board;
  using Move = Direction;
  static constexpr Objective kObjective = Objective::kShortest;
  static constexpr const char* kMoveForm = "up, right, down or left, or letters of LRUD";

  // A run of the contest's letters, such as LDRU.
  static Moves expand(const std::string& word) {
    if (word.find_first_not_of(kLetters) != std::string::npos) return {word};
    Moves tilts;
    for (const char letter : word) tilts.emplace_back(kDirectionNames[kLetters.find(letter)]);
    return tilts;
  }

  explicit Tilting(const Board& board) : board_(board), marbles_(board.marbles) {}

  static std::vector<Direction> moves() { return {kDirections.begin(), kDirections.end()}; }
  void apply(Direction way) {
    before_ = std::exchange(marbles_, tilted(board_, marbles_, way));
    last_ = way;
    ++tilts_;
  }
  bool is_lost() const { return tilt::is_lost(marbles_); }
  std::optional<int> limit() const { return board_.limit; }
  std::optional<Answer> answer() const { return answer_if(is_won(marbles_), tilts_); }

  // Marbles of one colour are interchangeable, and a dropped one is of no more interest.
  std::vector<int> key() const {
    std::vector<int> rolling;
    for (const Marble& marble : marbles_) {
      if (!marble.dropped)
        rolling.push_back(2 * board_.ground.index(marble.at) + (marble.red ? 1 : 0));
    }
    std::ranges::sort(rolling);
    return rolling;
  }

  Message caption() const {
    if (tilts_ == 0) return "tilt the board so that all red drops, and no blue does";
    const Message caption("tilt {}: {}", last_, describe_roll(before_, marbles_));
    return is_lost() ? Message("{}; blue may not drop", caption) : caption;
  }

  Scene scene() const {
    constexpr std::array kTiles{Tile::kFloor, Tile::kWall, Tile::kHole};
    Scene scene(board_.ground.map([&](Ground ground) { return kTiles[static_cast<int>(ground)]; }));
    for (int id = 0; id < std::ssize(marbles_); ++id) {
      const Marble& marble = marbles_[id];
      if (!marble.dropped)
        scene.pieces.push_back({id, Figure::kMarble, marble.at, team_of(marble)});
      if (marble.dropped && !marble.red)
        scene.pieces.push_back({-1 - id, Figure::kBurst, marble.at, Team::kBlue});
      if (marble.red && !marble.dropped) scene.focus = marble.at;
      if (tilts_ > 0 && marble != before_[id])
        scene.trails.push_back({id, team_of(marble), {before_[id].at, marble.at}});
    }
    if ((is_lost() || answer()) && !scene.trails.empty()) scene.focus = scene.trails[0].path.back();
    const auto reds_left =
        std::ranges::count_if(marbles_, [](const Marble& m) { return m.red && !m.dropped; });
    scene.counters = {{"tilts", tilts_, board_.limit}, {"red left", reds_left}};
    return scene;
  }

 private:
  const Board& board_;
  Marbles marbles_;
  Marbles before_;
  Direction last_ = Direction::kUp;
  int tilts_ = 0;
};

}  // namespace

Playback play(const Board& board, const Moves& moves) {
  return {start_state<Tilting>(board), moves};
}

KindPtr kind() {
  auto tilt = derive<Tilting>({
      .name = "tilt",
      .title = "Marble tilt",
      .answer_one = "{} tilt",
      .answer_many = "{} tilts",
      .problems = {kFewestTilts, kYesOrNo, kWithLetters, kNoLimit},
      .topic = Topic::kStateSearch,
      .shape = {.words_on_first_line = 2, .symbols = kSymbols},
      .limits = {kRows, kCols},
      .asks = {Ask::kAll},
      .design_settings = design_settings(),
      .is_guessed = true,
  });
  tilt.formats = {read_contest, write_contest, read_json,        write_json,
                  write_output, also_accepts,  {drawing_codec()}};
  tilt.random_small = random_small;
  tilt.test_kit = test_kit;
  tilt.solver = {solve, answer};
  tilt.site = handling();
  tilt.census = {census};
  tilt.design = design;
  return make_kind(std::move(tilt));
}

}  // namespace carom::tilt
