// The work that each search counts, on one thread. It is the same on every machine, so a change to
// a search shows here while time does not. After a change that is meant, run the benchmark and put
// the new figures in.

#include <gtest/gtest.h>

#include "service/examples.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

std::uint64_t work_for(std::string_view example, Ask ask = Ask::kAnswer) {
  const Example found = find_example(example).value();
  Budget budget;
  read_one(found.puzzle, found.text).instance->run_solver(budget, {ask});
  return budget.work();
}

TEST(Signature, Ricochet) {
  EXPECT_EQ(work_for("assist"), 642);
  EXPECT_EQ(work_for("assist", Ask::kAll), 4'270);
  EXPECT_EQ(work_for("hard-023"), 815'377);
  EXPECT_EQ(work_for("mirrors"), 326);
}

TEST(Signature, TiltCubeAndPegs) {
  EXPECT_EQ(work_for("eleven-tilts"), 34);
  EXPECT_EQ(work_for("marble-run"), 538);
  EXPECT_EQ(work_for("climb-back"), 9'629);
  EXPECT_EQ(work_for("cross"), 26);
  // No pagoda function is sought here; the work for one depends on how a machine rounds.
  EXPECT_EQ(work_for("cross", Ask::kShortest), 3483);
}

}  // namespace
}  // namespace carom::test
