#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {

KindPtr kind() {
  return make_kind<Field>({
      .info = {.name = "puyo",
               .title = "Puyo Puyo chains",
               .answer_one = "a chain of {}",
               .answer_many = "a chain of {}",
               .problems = {{11559, "how many rounds pop something"}},
               .limits = {kRows, kCols},
               .still = Still::kPanels},
      .read_contest = read_contest,
      .write_contest = write_contest,
      .read_json = read_json,
      .write_json = write_json,
      .solve = solve,
      .solve_plainly = solve_plainly,
      .play = play,
      .random_small = random_small,
      .examiner = examiner,
  });
}

}  // namespace carom::puyo
