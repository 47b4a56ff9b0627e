// The hardest start of four robots, for every board of the A, B and C sides and each of its
// targets.
//
// Turning the whole board changes nothing, so the first card stays at the top left. That leaves 6
// orders of the other cards and 3^4 choices of sides: 486 boards, of 17 targets each.

#include <algorithm>
#include <limits>
#include <map>

#include "puzzles/ricochet/census/every_start.hpp"
#include "puzzles/ricochet/quadrants.hpp"
#include "puzzles/ricochet/ricochet.hpp"
#include "puzzles/ricochet/solver/endgame_tables.hpp"
#include "text/strings.hpp"

namespace carom::ricochet {
namespace {

std::vector<Quadrants> every_boxed_board() {
  constexpr int kSides = 3;
  std::vector<Quadrants> boards;
  Quadrants cards{0, 1, 2, 3};
  do {
    for (int choice = 0; choice < kSides * kSides * kSides * kSides; ++choice) {
      int sides = choice;
      for (int& quadrant : boards.emplace_back(cards))
        quadrant += 4 * (std::exchange(sides, sides / kSides) % kSides);
    }
  } while (std::next_permutation(cards.begin() + 1, cards.end()));
  return boards;
}

std::vector<std::string> names_of_quadrants(const Quadrants& quadrants) {
  std::vector<std::string> names;
  for (const int quadrant : quadrants) names.emplace_back(kQuadrantNames[quadrant]);
  return names;
}

// A census puts the robots everywhere, so it does not matter where they are here.
Round round_for(const Quadrants& quadrants, const Target& target) {
  Round round = boxed_board(quadrants);
  round.goal = target.at;
  round.goal_robot = target.color;
  for (Color color = 0; color < kBoxedRobots; ++color) round.robots.push_back({color, {0, color}});
  return round;
}

// How many starts of the runner and one helper lead to the goal in a few moves. Where they are few,
// four robots tend to need many.
int ease_of(const Round& round) {
  constexpr int kMoves = 10;
  if (!round.goal_robot) return std::numeric_limits<int>::max();
  Budget budget;
  const PackedGame game(round);
  const BoardTables<kBoxedSide> board(round, game);
  EndgameTables<kBoxedSide> tables(board, round.no_rebound, budget);
  int starts = 0;
  for (const auto& runners : std::span(tables.promising(kMoves, 1).by_helper, round.walls.size()))
    starts += runners.count();
  return starts;
}

Value::Object hardest_start(const Quadrants& quadrants, const Target& target, Budget& budget) {
  Enumerator enumerator(budget);
  const auto every = every_start_by_sets(round_for(quadrants, target), 1, enumerator);
  if (!every) throw Stopped(StopReason::kMemory);
  Value::Object row{{"quadrants", names_of_quadrants(quadrants)}};
  for (Value::Member& member : write_json(every->hardest.front())) {
    if (member.key == "robots" || member.key == "goal") row.push_back(std::move(member));
  }
  row.push_back({"expected", every->layers.size() - 1});
  row.push_back({"expected_starts", every->layers.back()});
  return row;
}

}  // namespace

// The likely records come first, so that a part of the survey says as much as it can.
std::vector<SurveyJob> survey() {
  std::multimap<int, SurveyJob> by_ease;
  for (const Quadrants& quadrants : every_boxed_board()) {
    for (const Target& target : targets_on(quadrants)) {
      by_ease.emplace(
          ease_of(round_for(quadrants, target)),
          SurveyJob{join(names_of_quadrants(quadrants), "") + '-' + carom::name_of(target.at),
                    [=](Budget& budget) { return hardest_start(quadrants, target, budget); }});
    }
  }
  std::vector<SurveyJob> jobs;
  for (auto& [ease, job] : by_ease) jobs.push_back(std::move(job));
  return jobs;
}

}  // namespace carom::ricochet
