#include "model/solve.hpp"

#include <new>
#include <stdexcept>

namespace carom {
namespace {

Result gave_up(const Budget& budget, StopReason reason) {
  return {.status = Status::kGaveUp, .lower_bound = budget.lower_bound(), .stop_reason = reason};
}

Result run_within(const Instance& instance, Budget& budget) {
  try {
    return instance.run_solver(budget);
  } catch (const Stopped& stopped) {
    return gave_up(budget, stopped.reason());
  } catch (const std::bad_alloc&) {
    return gave_up(budget, StopReason::kMemory);
  }
}

}  // namespace

Result solve(const Instance& instance, const Budget::Limits& limits) {
  Budget budget(limits);
  Result result = run_within(instance, budget);
  if (result.status == Status::kSolved && instance.info().has_moves()) {
    Budget unlimited;
    if (instance.play(result.moves)->play_to_end(unlimited).answer != result.answer) {
      throw std::logic_error("the solver's moves do not give its answer under the plain rules");
    }
  }
  result.seconds = budget.seconds();
  return result;
}

}  // namespace carom
