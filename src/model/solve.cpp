#include "model/solve.hpp"

#include <new>
#include <stdexcept>

namespace carom {
namespace {

Result gave_up(const Budget& budget, StopReason reason) {
  return {.status = Status::kGaveUp, .lower_bound = budget.lower_bound(), .stop_reason = reason};
}

void check_by_replay(const Instance& instance, const Result& result) {
  Budget unlimited;
  const auto outcome_of = [&](const Moves& moves) {
    return instance.play(moves)->play_to_end(unlimited);
  };
  const auto is_as_good = [&](const Moves& moves) {
    const Outcome outcome = outcome_of(moves);
    return instance.info().objective == Objective::kAnyWay ? outcome.answer.has_value()
                                                           : outcome.answer == result.answer;
  };
  if (outcome_of(result.moves).answer != result.answer ||
      !std::ranges::all_of(result.solutions, is_as_good)) {
    throw std::logic_error("the solver's moves do not give its answer under the plain rules");
  }
}

Result run_within(const Instance& instance, const Query& query, Budget& budget) {
  try {
    return instance.run_solver(budget, query);
  } catch (const Stopped& stopped) {
    return gave_up(budget, stopped.reason());
  } catch (const std::bad_alloc&) {
    return gave_up(budget, StopReason::kMemory);
  }
}

}  // namespace

Result solve(const Instance& instance, const Budget::Limits& limits, const Query& query) {
  Budget budget(limits);
  Result result = run_within(instance, query, budget);
  if (result.status == Status::kSolved && instance.info().has_moves())
    check_by_replay(instance, result);
  if (query.ask == Ask::kAll && result.status != Status::kGaveUp && !result.answer) {
    result.solution_count = 0;
  }
  result.seconds = budget.seconds();
  return result;
}

}  // namespace carom
