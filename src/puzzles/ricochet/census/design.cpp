// Climbs to a start that needs at least the moves asked for. Making the first few of a shortest
// solution then leaves one that needs exactly so many.

#include <algorithm>
#include <set>

#include "puzzles/ricochet/census/round_dealer.hpp"
#include "puzzles/ricochet/solver/searches.hpp"
#include "search/climb.hpp"
#include "text/strings.hpp"

namespace carom::ricochet {
namespace {

// A long round needs a target that few cells reach by walls alone, and only after many moves.
int loneliness(Round round, Budget& budget) {
  constexpr int kSamples = 12;
  constexpr int kNoWayAlone = 30;
  Random random(1);
  round.robots = {round.goal_robot ? *round.robot(*round.goal_robot) : round.robots.front()};
  int sum = 0;
  for (int left = kSamples; left > 0;) {
    const Cell start = round.walls.cell_at(random.between(0, round.walls.size() - 1));
    if (!is_start_cell(round, start)) continue;
    round.robots.front().start = start;
    const Result alone = solve(round, budget);
    sum += alone.answer ? static_cast<int>(alone.number()) : kNoWayAlone;
    --left;
  }
  return sum / kSamples;
}

// But for the order of moves that do not matter to each other. The round must be solvable.
bool has_one_solution(const Round& round, Budget& budget) {
  const Finding all = search_by_sets(round, Position(round), Wanted::kEveryWay, budget);
  return std::get<SolutionGraph>(all).is_one_but_for_order();
}

int robots_in(const Moves& moves) {
  std::set<std::string_view> colors;
  for (const std::string& move : moves) colors.insert(split_once(move, ':').first);
  return static_cast<int>(colors.size());
}

class RoundDesigner {
 public:
  RoundDesigner(const DesignGoal& wanted, Random& random, Budget& budget)
      : wanted_(wanted), dealer_(wanted, random), budget_(budget) {
    const auto robots = static_cast<int>(dealer_.fresh().robots.size());
    used_robots_ =
        read_number_setting(wanted.settings, "--robots-used", 1, std::min(robots, wanted.moves));
  }

  Round run() {
    return climb(
        150, [this] { return fresh(); },
        [this](const Round& round) { return dealer_.varied(round); },
        [this](const Round& round) { return assess(round); }, budget_);
  }

 private:
  // No moves where it takes far more than are wanted, since that search might never end.
  Moves best_moves(Round round, Ask ask) {
    round.limit = std::max(wanted_.moves + 3, 8);
    return answer(round, {ask}, budget_).moves;
  }
  int length_of(const Round& round) {
    return static_cast<int>(best_moves(round, Ask::kAnswer).size());
  }

  // The longer the round, the more boards it pays to look at first.
  Round fresh() {
    const int boards = 1 << std::clamp(wanted_.moves - 12, 0, 8);
    std::pair<int, std::optional<Round>> best{-1, std::nullopt};
    for (int i = 0; i < boards; ++i) {
      Round round = dealer_.fresh();
      const int moves =
          loneliness(round, budget_) < std::min(wanted_.moves, 25) ? 0 : length_of(round);
      if (moves > best.first) best = {moves, std::move(round)};
    }
    return std::move(best.second.value());
  }

  // A move too few or too many counts for more than all else that can be amiss.
  Foothold<Round> missed(const Round& round, int length, int other_misses = 0) const {
    const int miss = std::abs(length - wanted_.moves) * (kMaxRobots + 1) + other_misses;
    if (length > 0) wanted_.note_miss(round, miss);
    return {-miss};
  }

  Foothold<Round> assess(Round round) {
    const int length = length_of(round);
    if (length < wanted_.moves || (length > wanted_.moves && dealer_.robots_stay()))
      return missed(round, length);
    // Unlike the first that is found, the simplest is the same on any number of threads.
    Moves moves = best_moves(round, Ask::kSimplest);
    if (length > wanted_.moves) {
      // The robots forget their last moves, which the axis rules may notice.
      round = after_moves(round, {moves.begin(), moves.end() - wanted_.moves});
      moves = best_moves(round, Ask::kSimplest);
    }
    if (std::ssize(moves) != wanted_.moves) return missed(round, static_cast<int>(moves.size()));
    if (moves.empty() && !is_won(round, Position(round))) return {-1};
    const int other_robots = std::abs(robots_in(moves) - used_robots_.value_or(robots_in(moves)));
    if (other_robots > 0 || (wanted_.unique && !has_one_solution(round, budget_)))
      return missed(round, wanted_.moves, other_robots + 1);
    return {0, std::move(round)};
  }

  const DesignGoal& wanted_;
  RoundDealer dealer_;
  Budget& budget_;
  std::optional<int> used_robots_;
};

}  // namespace

Round design(const DesignGoal& wanted, Random& random, Budget& budget) {
  return RoundDesigner(wanted, random, budget).run();
}

}  // namespace carom::ricochet
