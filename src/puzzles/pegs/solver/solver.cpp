// Position classes and pagoda functions bound the pegs left, and ever wider beam searches look for
// a game that meets the bound. If the narrow beams fail, a small board is searched in full. The
// search for the fewest sweeps starts from the game that this finds.

#include <algorithm>

#include "puzzles/pegs/pegs.hpp"
#include "puzzles/pegs/solver/beam.hpp"
#include "puzzles/pegs/solver/best_games.hpp"
#include "puzzles/pegs/solver/fewest_sweeps.hpp"
#include "puzzles/pegs/solver/wide_solver.hpp"
#include "text/strings.hpp"

namespace carom::pegs {
namespace {

Result result_of(const Lines& lines, const std::vector<Jump>& jumps) {
  return Result::solved(std::popcount(lines.start()) - std::ssize(jumps), names_of(jumps));
}

Result refuted_by(const Game& game, const Lines& lines, const Pagoda& pagoda) {
  Result result = Result::unsolvable(
      {"a pagoda function rules it out: no jump adds weight, the pegs weigh {}, and one at {} "
       "weighs {}",
       pagoda.weight_of(lines.start()), *game.finish, pagoda.weights[lines.hole_at(*game.finish)]});
  Value::Array rows;
  for (int row = 0; row < game.board.rows(); ++row) {
    Value::Array weights;
    std::string text;
    for (int col = 0; col < game.board.cols(); ++col) {
      const int hole = lines.hole_at({row, col});
      weights.push_back(hole == Lines::kNoHole ? Value() : Value(pagoda.weights[hole]));
      text +=
          ' ' + padded_left(hole == Lines::kNoHole ? "" : std::to_string(pagoda.weights[hole]), 3);
    }
    rows.emplace_back(std::move(weights));
    result.remarks.push_back(Message::verbatim(text.substr(0, text.find_last_not_of(' ') + 1)));
  }
  result.details.push_back({"pagoda", std::move(rows)});
  return result;
}

class Solver {
 public:
  Solver(const Game& game, Budget& budget)
      : game_(game),
        budget_(budget),
        lines_(game),
        classes_(lines_),
        finishes_(classes_.possible_finishes()),
        fewest_(classes_.fewest_pegs()) {
    budget_.prove_at_least(fewest_);
  }

  std::optional<Result> refute_finish() {
    if (!game_.finish) return std::nullopt;
    if (const auto why = classes_.argument_against(*game_.finish)) return Result::unsolvable(*why);
    const Pegs finish = peg_in(lines_.hole_at(*game_.finish));
    finishes_ = finish;
    const auto pagoda = refuting_pagoda(lines_, lines_.start(), finish, budget_);
    return pagoda ? std::optional(refuted_by(game_, lines_, *pagoda)) : std::nullopt;
  }

  Result find_one() {
    const auto jumps = best_game(/*notes_best=*/!game_.finish);
    return jumps ? result_of(lines_, *jumps) : Result::unsolvable();
  }

  Result answer(const Query& query) {
    return query.ask == Ask::kShortest ? shortest() : from_best_games(query);
  }

 private:
  // Nothing if the finish cannot be reached.
  std::optional<std::vector<Jump>> best_game(bool notes_best) {
    constexpr std::size_t kFirstWidth = 4;
    constexpr std::size_t kWidening = 8;
    constexpr std::size_t kWidthForPagodas = 1000;
    constexpr std::size_t kWidthForWholeSearch = 100'000;
    constexpr int kMostBitsForWholeSearch = 33;
    const Beam beam(lines_, budget_);
    Beam::Aim aim{game_.finish ? std::optional(lines_.hole_at(*game_.finish)) : std::nullopt};
    for (std::size_t width = kFirstWidth;; width *= kWidening) {
      if (width > kWidthForWholeSearch &&
          std::popcount(classes_.pivots()) <= kMostBitsForWholeSearch) {
        const BestGames games = best_games();
        return games.exist() ? std::optional(games.first(1).front()) : std::nullopt;
      }
      if (width > kWidthForPagodas && fewest_ == 1 && !pagodas_) make_pagodas();
      aim.pagodas = fewest_ == 1 && pagodas_ ? &*pagodas_ : nullptr;
      const Beam::Pass pass = beam.run(width, aim);
      if (meets_bound(pass.left)) return pass.jumps;
      if (notes_best) note_if_best(pass);
      if (!pass.saw_everything) continue;
      if (game_.finish) return std::nullopt;
      if (aim.pagodas == nullptr) return pass.jumps;
      rule_out_one_peg();
      width = 1;
    }
  }

  bool meets_bound(Pegs left) const {
    return game_.finish ? left == finishes_ : std::popcount(left) == fewest_;
  }

  void note_if_best(const Beam::Pass& pass) {
    const int left = std::popcount(pass.left);
    if (!budget_.best() || left < budget_.best()->cost)
      budget_.note_best(names_of(pass.jumps), left);
  }

  BestGames best_games() const {
    return {lines_, fewest_ == 1 ? finishes_ : 0, /*or_fewest=*/!game_.finish, budget_};
  }

  Result shortest() {
    // The budget's best game is counted in sweeps here, so it has to leave the fewest pegs.
    const auto known = best_game(/*notes_best=*/false);
    if (!known) return Result::unsolvable();
    const int pegs_left = std::popcount(lines_.start()) - static_cast<int>(known->size());
    const Ending ending{pegs_left, pegs_left == 1 ? finishes_ : lines_.full()};
    const std::vector<Jump> jumps = fewest_sweeps(lines_, ending, *known, budget_);
    const std::vector<std::string> sweeps = sweeps_of(jumps);
    Result result = result_of(lines_, jumps);
    result.details.push_back({"sweeps", sweeps.size()});
    result.remarks.emplace_back("{}, the fewest possible: {}",
                                counted(std::ssize(sweeps), "{} sweep", "{} sweeps"),
                                join(sweeps, " "));
    return result;
  }

  Result from_best_games(const Query& query) const {
    const BestGames games = best_games();
    if (!games.exist()) return Result::unsolvable();
    Result result = result_of(lines_, games.first(1).front());
    if (query.ask != Ask::kAll) return result;
    result.solution_count = games.count();
    if (query.most_listed == 0) return result;
    for (const std::vector<Jump>& jumps : games.first(query.most_listed))
      result.solutions.push_back(names_of(jumps));
    return result;
  }

  void make_pagodas() {
    if (refuting_pagoda(lines_, lines_.start(), finishes_, budget_)) return rule_out_one_peg();
    pagodas_.emplace(lines_, finishes_, symmetries_of(lines_, finishes_), budget_);
  }

  void rule_out_one_peg() {
    fewest_ = classes_.fewest_pegs(2);
    budget_.prove_at_least(fewest_);
  }

  const Game& game_;
  Budget& budget_;
  Lines lines_;
  PositionClasses<Pegs> classes_;
  Pegs finishes_;
  int fewest_;
  std::optional<PagodaSieve> pagodas_;
};

}  // namespace

Result solve(const Game& game, Budget& budget) {
  if (is_wide(game)) return solve_wide(game, budget);
  Solver solver(game, budget);
  auto refusal = solver.refute_finish();
  return refusal ? std::move(*refusal) : solver.find_one();
}

Result answer(const Game& game, const Query& query, Budget& budget) {
  require_narrow(game, query.ask == Ask::kShortest ? "the fewest sweeps" : "a count of solutions");
  Solver solver(game, budget);
  auto refusal = solver.refute_finish();
  return refusal ? std::move(*refusal) : solver.answer(query);
}

}  // namespace carom::pegs
