#include "puzzles/pegs/pegs.hpp"

#include "puzzle/derive.hpp"
#include "puzzles/pegs/hole_places.hpp"
#include "text/strings.hpp"

namespace carom::pegs {
namespace {

Message explain(Fault fault, Jump jump) {
  switch (fault) {
    case Fault::kNoPeg:
      return {"there is no peg at {}", jump.from};
    case Fault::kNotTwoAway:
      return {"{} is not two holes from {} along a line of the board", jump.to, jump.from};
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

class Solitaire {
 public:
  using Setup = Game;
  using Move = Jump;
  static constexpr Objective kObjective = Objective::kLowest;
  static constexpr const char* kMoveForm = "a jump, as in r1c3-r3c3";

  static std::optional<Jump> parse(std::string_view word) {
    const auto from = parse_cell(split_once(word, '-').first);
    const auto to = parse_cell(split_once(word, '-').second);
    return from && to ? std::optional(Jump{*from, *to}) : std::nullopt;
  }
  // A sweep, such as r1c3-r3c3-r3c5.
  static Moves expand(const std::string& word) {
    const std::vector<std::string> holes = split(word, "-");
    Moves jumps;
    for (std::size_t i = 1; i < holes.size(); ++i) jumps.push_back(holes[i - 1] + '-' + holes[i]);
    return jumps.empty() ? Moves{word} : jumps;
  }

  explicit Solitaire(const Game& game) : game_(game), board_(game.board) {}

  std::vector<Jump> moves() const { return legal_jumps(board_, game_.lattice); }
  std::optional<Message> refusal(Jump jump) const {
    const Fault fault = check(board_, jump, game_.lattice);
    return fault == Fault::kNone ? std::nullopt : std::optional(explain(fault, jump));
  }
  void apply(Jump jump) {
    pegs::apply(board_, jump);
    last_ = jump;
  }
  std::vector<Place> key() const { return {board_.values().begin(), board_.values().end()}; }
  // Without a finish a game may stop anywhere, and scores the pegs that it leaves.
  std::optional<Answer> answer() const {
    return answer_if(may_end(game_, board_), count_pegs(board_));
  }

  Action action(Jump jump) const {
    const HolePlaces places(game_);
    Action action{
        name_of(jump), places.place_of(jump.from), {"{}", jump.from}, {}, places.place_of(jump.to)};
    if (game_.lattice == Lattice::kSquare) action.way = direction_towards(jump.from, jump.to);
    return action;
  }

  Message caption() const {
    if (last_) {
      return {"{} jumps to {} and takes {}; {}", last_->from, last_->to, last_->over(),
              counted(count_pegs(board_), "{} peg is left", "{} pegs are left")};
    }
    if (game_.finish) return {"jump pegs over pegs, and leave one, at {}", *game_.finish};
    return "jump pegs over pegs, and leave as few as possible";
  }

  // A peg's id is the hole that it started in.
  Scene scene(std::span<const Jump> made) const {
    Grid<int> ids(board_.rows(), board_.cols());
    for (const Cell cell : ids.cells()) ids[cell] = ids.index(cell);
    for (const Jump jump : made) ids[jump.to] = ids[jump.from];

    const HolePlaces places(game_);
    Scene scene = places.empty_scene();
    for (const Cell hole : board_.cells()) {
      if (board_[hole] == Place::kNoHole) continue;
      scene.tiles[places.place_of(hole)] = Tile::kSocket;
      if (board_[hole] == Place::kPeg)
        scene.pieces.push_back({ids[hole], Figure::kPeg, places.place_of(hole)});
    }
    if (game_.finish) scene.pieces.push_back({-1, Figure::kTarget, places.place_of(*game_.finish)});
    if (last_) {
      scene.focus = places.place_of(last_->to);
      scene.trails.push_back({ids[last_->to],
                              Team::kNone,
                              {places.place_of(last_->from), scene.focus},
                              /*leaps=*/true});
    }
    scene.counters = {{"pegs", count_pegs(board_)},
                      {"jumps", std::ssize(made)},
                      {"sweeps", std::ssize(sweeps_of({made.begin(), made.end()}))}};
    return scene;
  }

 private:
  const Game& game_;
  Board board_;
  std::optional<Jump> last_;
};

}  // namespace

Playback play(const Game& game, const Moves& moves) {
  return {start_state<Solitaire>(game), moves};
}

KindPtr kind() {
  auto pegs = derive<Solitaire>({
      .name = "pegs",
      .title = "Peg solitaire",
      .answer_one = "{} peg left",
      .answer_many = "{} pegs left",
      .problems = {{9207, "for each board, the fewest pegs left and the jumps to that", {1, 128}}},
      .topic = Topic::kStateSearch,
      .shape = {.symbols = kSymbols, .numbers_in_answer = 2},
      .limits = {kBoardCount, kRows, kCols, kHoles, kPegs},
      .still = Still::kPanels,
      .moves_a_grade = 6,
      .asks = {Ask::kAll, Ask::kShortest},
      .settings = settings(),
      .design_settings = settings(),
      .is_guessed = true,
  });
  pegs.formats = {read_contest, write_contest, read_json,        write_json,
                  write_output, also_accepts,  {drawing_codec()}};
  pegs.random_small = random_small;
  pegs.test_kit = test_kit;
  pegs.solver = {solve, answer};
  pegs.site = handling();
  pegs.census = {census};
  pegs.design = design;
  pegs.configure = configure;
  return make_kind(std::move(pegs));
}

}  // namespace carom::pegs
