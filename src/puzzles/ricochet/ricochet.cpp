#include "puzzles/ricochet/ricochet.hpp"

namespace carom::ricochet {

KindPtr kind() {
  return make_kind<Round>({
      .info = {.name = "ricochet",
               .title = "Ricochet Robots",
               .objective = Objective::kShortest,
               .answer_one = "{} move",
               .answer_many = "{} moves",
               .problems = {{10533, "the fewest moves within the limit, or NO SOLUTION"}},
               .limits = {kRobotCount, kWidth, kHeight, kMoveLimit}},
      .read_contest = read_contest,
      .write_contest = write_contest,
      .read_json = read_json,
      .write_json = write_json,
      .solve = solve,
      .solve_plainly = solve_plainly,
      .play = play,
      .random_small = random_small,
      .examiner = examiner,
      .write_output = write_output,
  });
}

}  // namespace carom::ricochet
