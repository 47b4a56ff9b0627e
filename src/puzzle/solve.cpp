#include "puzzle/solve.hpp"

#include <new>
#include <stdexcept>

namespace carom {
namespace {

Result gave_up(const Instance& instance, const Query& query, const Budget& budget,
               StopReason reason) {
  Budget unlimited;
  if (budget.best() && !instance.play(budget.best()->moves).play_to_end(unlimited).answer)
    throw std::logic_error("the solver's moves do not win, though it noted them as its best");
  return {.status = Status::kGaveUp,
          .lower_bound = budget.lower_bound(),
          .stop_reason = reason,
          .best = budget.best(),
          .counts_sweeps = query.ask == Ask::kShortest && budget.best()};
}

void check_by_replay(const Instance& instance, Result& result, Budget& budget) {
  const auto is_as_good = [&](const Moves& moves) {
    constexpr std::uint64_t kWorkOfAPlainMove = 16;
    budget.spend(moves.size() * kWorkOfAPlainMove);
    const std::optional<Answer> answer = instance.play(moves).play_to_end(budget).answer;
    return instance.info().objective == Objective::kAnyWay ? answer.has_value()
                                                           : answer == result.answer;
  };
  // One solution is soon checked, and is not to be lost at the last moment. A list can take longer
  // than the search did.
  Budget unlimited;
  const std::optional<Answer> reached =
      result.walk.empty() ? instance.play(result.moves).play_to_end(unlimited).answer
                          : instance.start()->answer_after(result.walk);
  if (reached != result.answer || !std::ranges::all_of(result.solutions, is_as_good)) {
    throw std::logic_error("the solver's moves do not give its answer under the plain rules");
  }
}

Result run_within(const Instance& instance, const Query& query, Budget& budget) {
  try {
    Result result = instance.run_solver(budget, query);
    if (result.status == Status::kSolved && instance.info().has_moves())
      check_by_replay(instance, result, budget);
    if (!result.walk.empty() && query.spells_walk) result.moves = names_of(result.walk);
    return result;
  } catch (const Stopped& stopped) {
    return gave_up(instance, query, budget, stopped.reason());
  } catch (const std::bad_alloc&) {
    return gave_up(instance, query, budget, StopReason::kMemory);
  }
}

}  // namespace

Result solve(const Instance& instance, const Budget::Limits& limits, const Query& query) {
  Budget budget(limits);
  Result result = run_within(instance, query, budget);
  if (query.ask == Ask::kAll && result.status != Status::kGaveUp && !result.answer) {
    result.solution_count = 0;
  }
  result.seconds = budget.seconds();
  return result;
}

}  // namespace carom
