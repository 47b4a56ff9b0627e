#include "carom/carom.hpp"

#include <gmock/gmock.h>

namespace carom {
namespace {

constexpr const char* kThreePegs = R"({"puzzle":"pegs","grid":["oo.o."]})";

TEST(Library, ReadsSolvesAndReplays) {
  const Puzzle puzzle = Puzzle::read(kThreePegs).at(0);
  const Solution solution = puzzle.solve();
  EXPECT_EQ(solution.status, Status::kSolved);
  EXPECT_EQ(solution.answer, 1);
  EXPECT_EQ(solution.contest_output, "1 2\n");

  std::vector<std::string> boards;
  EXPECT_TRUE(
      puzzle.replay(solution.moves, [&](const ReplayStep& step) { boards.push_back(step.board); }));
  ASSERT_EQ(boards.size(), 3);
  EXPECT_THAT(boards[1], testing::HasSubstr(". . o o ."));
  EXPECT_EQ(Puzzle::read(puzzle.json()).at(0).json(), puzzle.json());
}

TEST(Library, ReadsContestCasesInARowWithTheirWarnings) {
  const std::vector<Puzzle> puzzles = Puzzle::read("1 4 10\n7\n1 4 5\n2\n", "13335");
  ASSERT_EQ(puzzles.size(), 2);
  EXPECT_EQ(puzzles[0].name(), "trucks");
  EXPECT_THAT(puzzles[0].warnings(), testing::IsEmpty());
  EXPECT_THAT(puzzles[1].warnings(), testing::ElementsAre(testing::StartsWith("line 3, column 5")));
}

TEST(Library, ThrowsInputErrors) {
  EXPECT_THAT(
      [] { Puzzle::read("1 4\n x", "trucks"); },
      testing::Throws<InputError>(testing::AllOf(testing::Property(&InputError::line, 2),
                                                 testing::Property(&InputError::column, 2))));
  EXPECT_THROW(Puzzle::read("", "chess"), InputError);
  EXPECT_THROW(Puzzle::read(kThreePegs).at(0).replay({"hop"}), InputError);
}

TEST(Library, CanBeCancelled) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(Puzzle::read(kThreePegs).at(0).solve({.cancel = &cancel}).status, Status::kGaveUp);
}

}  // namespace
}  // namespace carom
