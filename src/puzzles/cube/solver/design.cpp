// Climbs towards the steps asked for, by opening and closing cells.

#include <cstdlib>

#include "puzzles/cube/cube.hpp"
#include "search/climb.hpp"

namespace carom::cube {
namespace {

Plates varied_plates(Plates plates, Random& random) {
  // Changes close to one another can reroute a walk, where scattered ones only break it.
  Spot spot{random.between(0, kSide - 1),
            {random.between(0, kSide - 1), random.between(0, kSide - 1)}};
  for (int changes = random.between(1, 4); changes > 0 && is_inside(spot); --changes) {
    flip(plates[spot.layer][spot.cell.row][spot.cell.col]);
    for (int steps = random.between(1, 2); steps > 0; --steps)
      spot = after_step(spot, random.pick(kWays));
  }
  return plates;
}

}  // namespace

Plates design(const DesignGoal& wanted, Random& random, Budget& budget) {
  constexpr int kMostSteps = kSide * kSide * kSide - 1;
  if (wanted.unique) throw BadInput(0, "--unique is for ricochet and tilt");
  wanted.refuse_given();
  if (wanted.moves % 2 != 0 || wanted.moves < kFewestSteps || wanted.moves > kMostSteps) {
    throw BadInput(
        0, {"no cube needs {}: a walk between opposite corners takes an even number, from {} to {}",
            counted(wanted.moves, "{} step", "{} steps"), kFewestSteps, kMostSteps});
  }
  const auto assess = [&](const Plates& plates) -> Foothold<Plates> {
    const Result result = result_of(find_best(plates, budget));
    if (!result.answer) return {-kMostSteps};
    if (result.number() == wanted.moves) return {0, plates};
    const int miss = std::abs(static_cast<int>(result.number()) - wanted.moves);
    wanted.note_miss(plates, miss);
    return {-miss};
  };
  return climb(
      20'000, [&] { return random_small(random); },
      [&](const Plates& plates) { return varied_plates(plates, random); }, assess, budget);
}

}  // namespace carom::cube
