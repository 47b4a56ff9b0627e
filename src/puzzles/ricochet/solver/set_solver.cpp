// Runs a set search for each robot that may take the goal, and keeps the best solution so far.
//
// In a long round, the endgame tables give a shortest solution many layers before the search could
// reach its end. What remains is to show that none is shorter. For that, positions that cannot win
// in fewer moves are dropped, which is nearly all of the last layers.
//
// Invariants, once the layer of `depth_` moves has been scanned:
//
//   1. If there is a solution of at most that many moves, the best so far is no longer: a won
//      position is always promising, and the way to it was hopeful all along.
//   2. So once no longer solution is of interest, or no position is left, the best is a shortest.

#include <algorithm>
#include <deque>
#include <memory>

#include "puzzles/ricochet/quadrants.hpp"
#include "puzzles/ricochet/solver/optimal_ways.hpp"
#include "puzzles/ricochet/solver/plain_game.hpp"
#include "puzzles/ricochet/solver/searches.hpp"
#include "puzzles/ricochet/solver/table_plan.hpp"
#include "puzzles/ricochet/solver/way_finder.hpp"

namespace carom::ricochet {
namespace {

constexpr int kUnbounded = std::numeric_limits<int>::max() / 2;

template <int Side>
class Race {
 public:
  Race(const Round& round, const Position& start, Wanted wanted, Budget& budget,
       std::size_t eagerness)
      : round_(round),
        start_(start),
        wanted_(wanted),
        budget_(budget),
        eagerness_(eagerness),
        plan_(static_cast<int>(round.robots.size()) - 1, round.no_rebound) {
    for (const Robot& robot : round.robots) {
      if (round.may_take_goal(robot.color)) enter(robot.color);
    }
  }

  Finding run() {
    start_searches(1);
    for (; moves_left() >= 0 && begin_layer(); ++depth_) {
      if (is_hopeless_by_argument()) return unsolvable();
      plan_.extend_promises(width_, moves_left());
      for (Entrant& entrant : entrants_) follow_up_promises(entrant);
      if (std::ranges::any_of(entrants_, [](const Entrant& each) { return each.ways.has_ends(); }))
        return every_way();
      if (moves_left() <= 0) break;
      prove_at_least(depth_ + 1);
      look_ahead_if_far();
      plan_.extend_cuts(width_, moves_left());
      for (Entrant& entrant : entrants_) entrant.search->expand_layer(horizon_of(entrant));
    }
    if (best_) return Result::solved_in(*best_);
    const bool is_at_limit = !entrants_.empty() && (has_cut_ || moves_left() <= 0);
    return is_at_limit ? Result::over_limit() : unsolvable();
  }

 private:
  struct Entrant {
    Entrant(const Round& round, Color runner, const Position& start, Budget& budget)
        : game(round, runner, start), ways(game, budget) {}

    SetGame<Side> game;
    OptimalWays<Side> ways;
    std::shared_ptr<EndgameTables<Side>> tables;
    std::optional<SetSearch<Side>> search;
  };
  using Sightings = typename WayFinder<Side>::Sightings;

  // Only deflectors tell one runner's tables from another's.
  bool shares_tables() const { return round_.deflectors.empty(); }

  void enter(Color runner) {
    Entrant& entrant = entrants_.emplace_back(round_, runner, start_, budget_);
    entrant.tables = shares_tables() && entrants_.size() > 1
                         ? entrants_.front().tables
                         : std::make_shared<EndgameTables<Side>>(entrant.game.board(),
                                                                 round_.no_rebound, budget_);
    if (!entrant.tables->hopeful(kUnbounded, 0).always.has(entrant.game.spot_of(start_).runner))
      entrants_.pop_back();
  }

  void start_searches(unsigned shares) {
    for (Entrant& entrant : entrants_)
      entrant.search.emplace(entrant.game, entrant.game.spot_of(start_), shares, budget_);
    depth_ = 0;
  }

  // For a solution that is shorter than the best so far.
  int moves_to_improve() const {
    const int limit = std::min(round_.limit.value_or(kUnbounded), kUnbounded);
    return (best_ ? static_cast<int>(best_->size()) - 1 : limit) - depth_;
  }
  // For one that is of interest.
  int moves_left() const {
    return moves_to_improve() + (best_ && wanted_ == Wanted::kEveryWay ? 1 : 0);
  }

  // Returns whether it holds anything.
  bool begin_layer() {
    std::size_t entries = 0;
    for (Entrant& entrant : entrants_) entries += entrant.search->begin_layer();
    if (entries == 0) return false;
    entries_ += entries;
    const std::size_t width_of_each = entries * eagerness_ / entrants_.size();
    width_ = width_of_each * (shares_tables() ? entrants_.size() : 1);
    // Most rounds are solved before a thread could start. A longer one restarts on several.
    constexpr std::size_t kWidthToShare = 3000;
    if (width_of_each < kWidthToShare || budget_.threads() == 1 || std::exchange(is_shared_, true))
      return true;
    start_searches(std::min(budget_.threads(), kMostShares));
    return begin_layer();
  }

  // The argument takes longer than an ordinary round, so it waits.
  bool is_hopeless_by_argument() {
    constexpr std::size_t kEntriesBeforeArguing = 50'000;
    return !best_ && entries_ > kEntriesBeforeArguing && !std::exchange(has_argued_, true) &&
           why_goal_is_out_of_reach(round_);
  }
  Result unsolvable() const {
    return Result::unsolvable(why_goal_is_out_of_reach(round_).value_or(Message()));
  }

  void follow_up_promises(Entrant& entrant) {
    const auto sought = [&] {
      return plan_.promising(*entrant.tables, std::max(moves_to_improve(), 0));
    };
    entrant.search->scan_layer(sought, [&](Sightings sightings) {
      if (wanted_ == Wanted::kEveryWay) keep_ends(entrant, sightings);
      std::vector<Endgames<Side>> within;
      for (int moves = 0; moves <= std::min(moves_to_improve(), plan_.most_promised_moves());
           ++moves)
        within.push_back(plan_.promising(*entrant.tables, moves));
      if (!within.empty())
        keep(WayFinder(entrant.game, *entrant.search, depth_, std::move(within))
                 .try_some(sightings));
    });
  }

  static void keep_ends(Entrant& entrant, Sightings sightings) {
    for (const Positions<Side>& sighted : sightings) {
      const Spot<Side> end{sighted.placement, entrant.game.board().goal()};
      if (sighted.runners.has(end.runner) && entrant.game.is_won(end)) entrant.ways.add_end(end);
    }
  }

  // A search that may well be stopped raises its lower bound, by trying all short ways on.
  void look_ahead_if_far() {
    constexpr std::size_t kWidthToLookAhead = 100'000;
    constexpr int kFarFromTheEnd = 10;
    constexpr int kMovesAhead = 3;
    if (width_ < kWidthToLookAhead || moves_to_improve() <= kFarFromTheEnd) return;
    std::optional<typename WayFinder<Side>::Way> way;
    for (Entrant& entrant : entrants_) {
      std::vector<Endgames<Side>> within;
      for (int moves = 0; moves <= kMovesAhead; ++moves)
        within.push_back(entrant.tables->hopeful(moves, plan_.most_named_helpers()));
      WayFinder finder(entrant.game, *entrant.search, depth_, within);
      entrant.search->scan_layer([&] { return within.back(); },
                                 [&](Sightings sightings) {
                                   if (!way) way = finder.try_all(sightings, budget_);
                                 });
    }
    if (!way) prove_at_least(depth_ + kMovesAhead + 1);
    keep(way);
  }

  Horizon<Side> horizon_of(const Entrant& entrant) {
    EndgameTables<Side>& tables = *entrant.tables;
    const int named = plan_.helpers_to_cut_by(moves_left());
    const Endgames<Side> next = tables.hopeful(moves_left() - 1, named);
    const bool cuts = named > 0 || (tables.hopeful(kUnbounded, 0).always - next.always).any();
    has_cut_ = has_cut_ || cuts;
    return {tables.hopeful(moves_left(), named), cuts ? std::optional(next) : std::nullopt};
  }

  void prove_at_least(int moves) {
    proved_ = std::max(proved_, moves);
    budget_.prove_at_least(proved_);
  }

  void keep(const std::optional<std::vector<CellMove>>& way) {
    if (!way) return;
    Position position = start_;
    Moves& names = best_.emplace();
    // On the way, another robot may come to rest on a goal that is for any.
    for (auto step = way->begin(); step != way->end() && !is_won(round_, position); ++step) {
      const Cell from{static_cast<int>(step->from / Side), static_cast<int>(step->from % Side)};
      const Move move{position.robot_at(from).value(), kDirections[step->heading]};
      position = slide(round_, position, move).after;
      names.push_back(name_of(move));
    }
    budget_.note_best(names, std::ssize(names));
  }

  SolutionGraph every_way() {
    for (Entrant& entrant : entrants_) entrant.ways.walk_back(*entrant.search, depth_);
    const auto on_the_way = [this](int moves, const Position& position) {
      return std::ranges::any_of(entrants_, [&](const Entrant& entrant) {
        return entrant.ways.has(depth_ - moves, position);
      });
    };
    return {PlainGame{round_}, start_, depth_, on_the_way, budget_};
  }

  const Round& round_;
  const Position& start_;
  Wanted wanted_;
  Budget& budget_;
  std::size_t eagerness_;
  TablePlan<Side> plan_;
  std::deque<Entrant> entrants_;
  std::optional<Moves> best_;
  int depth_ = 0;
  int proved_ = 0;
  std::size_t entries_ = 0;
  std::size_t width_ = 0;  // the entries of this layer that one set of tables serves
  bool has_cut_ = false;
  bool is_shared_ = false;
  bool has_argued_ = false;
};

}  // namespace

Finding search_by_sets(const Round& round, const Position& start, Wanted wanted, Budget& budget,
                       std::size_t eagerness) {
  if (std::max(round.rows(), round.cols()) <= kBoxedSide)
    return Race<kBoxedSide>(round, start, wanted, budget, eagerness).run();
  return Race<kMaxSide>(round, start, wanted, budget, eagerness).run();
}

}  // namespace carom::ricochet
