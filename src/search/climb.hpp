// Finds a puzzle by changing one a little at a time, keeping each change that is no step back.
#pragma once

#include <optional>
#include <utility>

#include "core/budget.hpp"

namespace carom {

template <class Setup>
struct Foothold {
  int height = 0;
  std::optional<Setup> found;  // what was looked for, if this setup yields it
};

// `fresh()` and `varied(setup)` make setups, and `assess(setup)` gives a `Foothold`. Starts afresh
// after `patience` changes without a gain, and goes on until the budget stops it.
template <class Fresh, class Varied, class Assess>
auto climb(int patience, Fresh fresh, Varied varied, Assess assess, Budget& budget) {
  while (true) {
    auto setup = fresh();
    auto best = assess(setup);
    for (int stale = 0; stale < patience && !best.found; ++stale) {
      budget.spend(16);
      auto next = varied(setup);
      auto reached = assess(next);
      if (reached.height < best.height && !reached.found) continue;
      if (reached.height > best.height) stale = 0;
      setup = std::move(next);
      best = std::move(reached);
    }
    if (best.found) return std::move(*best.found);
  }
}

}  // namespace carom
