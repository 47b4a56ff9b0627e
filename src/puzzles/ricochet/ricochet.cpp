#include "puzzles/ricochet/ricochet.hpp"

#include "puzzle/derive.hpp"
#include "text/strings.hpp"

namespace carom::ricochet {
namespace {

Message explain(Fault fault, Move move) {
  const char* const robot = kColorNames[move.color];
  switch (fault) {
    case Fault::kNoSuchRobot:
      return {"there is no {} robot", robot};
    case Fault::kGoesNowhere:
      return {"{} cannot go {}: it would stay where it is", robot, move.direction};
    case Fault::kEndsOnDeflector:
      return {"{} cannot go {}: it would stop on a deflector", robot, move.direction};
    case Fault::kNeverEnds:
      return {"{} cannot go {}: it would never stop", robot, move.direction};
    case Fault::kGoalBeforeTurning:
      return {"{} may not stop on the goal before it has moved along both axes", robot};
    case Fault::kRebounds:
      return {"{} cannot go {}: its last move was along the same axis", robot, move.direction};
    case Fault::kNone:
      break;
  }
  return {};
}

class RoundInPlay {
 public:
  using Setup = Round;
  using Move = ricochet::Move;
  static constexpr Objective kObjective = Objective::kShortest;
  static constexpr const char* kMoveForm = "a robot and a direction, as in blue:up";

  // "blue:up", or with the contest's number for the robot, "3:up".
  static std::optional<Move> parse(std::string_view word) {
    const auto [who, way] = split_once(word, ':');
    const auto direction = parse_direction(way);
    for (Color color = 0; direction && color < kMaxRobots; ++color) {
      if (who == kColorNames[color] || who == std::to_string(color + 1)) {
        return Move{color, *direction};
      }
    }
    return std::nullopt;
  }

  explicit RoundInPlay(const Round& round) : round_(round), position_(round) {}

  std::vector<Move> moves() const {
    std::vector<Move> legal;
    for (const Robot& robot : round_.robots) {
      for (const Direction way : kDirections) {
        const Move move{robot.color, way};
        if (slide(round_, position_, move).fault == Fault::kNone) legal.push_back(move);
      }
    }
    return legal;
  }
  std::optional<Message> refusal(Move move) const {
    const Fault fault = slide(round_, position_, move).fault;
    return fault == Fault::kNone ? std::nullopt : std::optional(explain(fault, move));
  }
  void apply(Move move) {
    before_ = std::exchange(position_, slide(round_, position_, move).after);
    last_ = move;
    ++moves_;
  }
  const Position& key() const { return position_; }
  std::optional<int> limit() const { return round_.limit; }
  std::optional<Answer> answer() const { return answer_if(is_won(round_, position_), moves_); }

  Action action(Move move) const {
    return {name_of(move), position_.at(move.color), kColorNames[move.color], move.direction,
            slide(round_, position_, move).after.at(move.color)};
  }

  Message caption() const {
    if (moves_ == 0) return task();
    const Slide slid = slide(round_, before_, last_);
    Message way(carom::name_of(last_.direction));
    if (!slid.bends.empty())
      way = {"{}, by way of {},", way,
             counted(std::ssize(slid.bends), "{} deflector", "{} deflectors")};
    const Message caption("{} goes {} to {}, stopped by {}", kColorNames[last_.color], way,
                          position_.at(last_.color),
                          slid.blocker ? kColorNames[*slid.blocker] : "a wall");
    return answer() ? Message("{}: that is the goal", caption) : caption;
  }

  Scene scene() const {
    Scene scene(round_.blocked.map([](bool wall) { return wall ? Tile::kWall : Tile::kFloor; }));
    if (round_.walls != Grid<Sides>(round_.rows(), round_.cols())) scene.walls = round_.walls;
    for (const Robot& robot : round_.robots) {
      scene.pieces.push_back(
          {robot.color, Figure::kRobot, position_.at(robot.color), team_of(robot.color)});
    }
    std::int64_t id = kMaxRobots;
    scene.pieces.push_back({id++, Figure::kTarget, round_.goal,
                            round_.goal_robot ? team_of(*round_.goal_robot) : Team::kNone});
    for (const auto& [at, rising, color] : round_.deflectors) {
      scene.pieces.push_back({id++, rising ? Figure::kRisingDeflector : Figure::kFallingDeflector,
                              at, team_of(color)});
    }
    scene.counters = {{"moves", moves_, round_.limit}};
    scene.focus = moves_ == 0 ? round_.goal : position_.at(last_.color);
    if (moves_ == 0) return scene;
    std::vector<Cell> path = slide(round_, before_, last_).bends;
    path.insert(path.begin(), before_.at(last_.color));
    path.push_back(scene.focus);
    scene.trails.push_back({last_.color, team_of(last_.color), std::move(path)});
    return scene;
  }

 private:
  Message task() const {
    Message task = round_.goal_robot ? Message("bring the {} robot to rest on {}",
                                               kColorNames[*round_.goal_robot], round_.goal)
                                     : Message("bring any robot to rest on {}", round_.goal);
    if (round_.must_turn) task = {"{}, after moves along both axes", task};
    return round_.no_rebound ? Message("{}, without a rebound", task) : task;
  }

  const Round& round_;
  Position position_;
  Position before_ = position_;
  Move last_;
  int moves_ = 0;
};

}  // namespace

Team team_of(Color color) {
  constexpr std::array kTeams{Team::kRed,    Team::kGreen,  Team::kBlue,
                              Team::kYellow, Team::kSilver, Team::kBlack};
  return kTeams[color];
}

Playback play(const Round& round, const Moves& moves) {
  return {start_state<RoundInPlay>(round), moves};
}

KindPtr kind() {
  auto ricochet = derive<RoundInPlay>({
      .name = "ricochet",
      .title = "Ricochet Robots",
      .answer_one = "{} move",
      .answer_many = "{} moves",
      .problems = {{10533, "the fewest moves within the limit, or NO SOLUTION", {1, 256}}},
      .topic = Topic::kStateSearch,
      .shape = {.words_on_first_line = 4, .symbols = ".WX123456"},
      .limits = {kRobotCount, kWidth, kHeight, kMoveLimit},
      .asks = {Ask::kAll, Ask::kSimplest},
      .settings = settings(),
      .design_settings = design_settings(),
      .is_guessed = true,
  });
  ricochet.formats = {read_contest, write_contest, read_json, write_json, write_output};
  ricochet.formats.codecs = {drawing_codec(), game_id_codec(), dump_codec(), cox_codec()};
  ricochet.random_small = random_small;
  ricochet.test_kit = test_kit;
  ricochet.solver = {.solve = solve, .answer = answer, .clue = clue};
  ricochet.site = handling();
  ricochet.census = {census, for_census, survey};
  ricochet.design = design;
  ricochet.configure = configure;
  return make_kind(std::move(ricochet));
}

}  // namespace carom::ricochet
