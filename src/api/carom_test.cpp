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

TEST(Library, VerifiesMovesAndAnswers) {
  const Puzzle maze = Puzzle::read("2 3\n111\n111\n", "maze").at(0);
  EXPECT_EQ(maze.verify_moves(maze.solve().moves).verdict, Verdict::kRight);
  EXPECT_EQ(maze.verify_moves({"up"}).verdict, Verdict::kIllegal);
  EXPECT_EQ(maze.verify_answer("4\n").verdict, Verdict::kRight);
  EXPECT_EQ(maze.verify_answer("5").verdict, Verdict::kWrong);
}

TEST(Library, CountsAndListsTheBestSolutions) {
  const Solution all = Puzzle::read("2 3\n111\n111\n", "maze").at(0).solve_all(2);
  EXPECT_EQ(all.count, "3");
  EXPECT_EQ(all.solutions.size(), 2);
}

TEST(Library, HintsGiveMoreAwayByLevel) {
  const Puzzle maze = Puzzle::read("2 3\n111\n111\n", "maze").at(0);
  EXPECT_EQ(maze.hint(1).answer, 4);
  EXPECT_THAT(maze.hint(1).lines, testing::IsEmpty());
  EXPECT_THAT(maze.hint(3).lines, testing::Not(testing::IsEmpty()));
}

TEST(Library, TakesAPuzzlesOwnOptions) {
  const Puzzle pegs = Puzzle::read(kThreePegs).at(0);
  EXPECT_EQ(pegs.with({{"--finish", "r0c0"}}).solve().status, Status::kUnsolvable);
  EXPECT_THROW(pegs.with({{"--must-turn", ""}}), InputError);
}

TEST(Library, DesignsConvertsAndSolvesOnThreads) {
  const Puzzle round = Puzzle::design("ricochet", 6, 1);
  EXPECT_EQ(Puzzle::read(round.convert("json")).at(0).solve({.threads = 2}).answer, 6);
}

TEST(Library, SpeaksTheLanguageOfEachCall) {
  const auto first_warning = [](Language language) {
    return Puzzle::read("1 4 5\n2\n", "trucks", language).at(0).warnings().at(0);
  };
  EXPECT_THAT(first_warning(Language::kKorean), testing::HasSubstr("1줄"));
  EXPECT_THAT(first_warning(Language::kEnglish), testing::StartsWith("line 1"));
}

TEST(Library, CanBeCancelled) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(Puzzle::read(kThreePegs).at(0).solve({.cancel = &cancel}).status, Status::kGaveUp);
}

// Along a best game the distance falls by one with each move, and no move makes it fall by more.
TEST(Library, AStateKnowsItsExactDistance) {
  const std::vector<Puzzle> puzzles{
      design_set("ricochet", {6, 6, 1, 1, false, {{"--no-rebound", ""}, {"--must-turn", ""}}})
          .puzzles.at(0),
      design_set("puyo", {3, 3, 1, 1, false, {{"--pairs", "2"}}}).puzzles.at(0),
      Puzzle::design("tilt", 6, 1), Puzzle::read("2 3\n110\n011\n", "maze").at(0)};
  for (const Puzzle& puzzle : puzzles) {
    State state = puzzle.start();
    const std::vector<std::string> best = puzzle.solve().moves;
    for (std::size_t made = 0; made < best.size(); state = state.after(best[made++])) {
      std::size_t nearest = best.size();
      for (const std::string& move : state.legal_moves())
        nearest = std::min(nearest, state.after(move).distance().value_or(nearest));
      EXPECT_EQ(state.distance(), best.size() - made) << puzzle.json();
      EXPECT_EQ(nearest + 1, best.size() - made) << puzzle.json();
    }
    EXPECT_TRUE(state.is_won() && state.legal_moves().empty());
    EXPECT_EQ(state.moves_made(), best);
    EXPECT_THROW(state.after(best.back()), InputError);
  }
  EXPECT_THROW(Puzzle::generate("snake", 1, 1).at(0).start(), InputError);
}

TEST(Library, SolvesSideBySideAndCounts) {
  const std::vector<Puzzle> puzzles = Puzzle::generate("tilt", 20, 3);
  const std::vector<Solution> solutions = Puzzle::solve_each(puzzles, {}, {.threads = 3});
  ASSERT_EQ(solutions.size(), 20);
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    EXPECT_EQ(solutions[i].answer, puzzles[i].solve().answer);
  EXPECT_THAT(Puzzle::read(kThreePegs).at(0).census().layers, testing::ElementsAre(1, 1, 2));
}

TEST(Library, JudgesAFunction) {
  const auto right = [](std::string_view input, double /*seconds*/) {
    return ProgramRun{Puzzle::read(input, "trucks").at(0).solve().contest_output};
  };
  const auto crashes = [](std::string_view /*input*/, double /*seconds*/) {
    return ProgramRun{.error = "no"};
  };
  EXPECT_TRUE(judge_function("trucks", right, {.count = 20}).is_accepted);
  EXPECT_THAT(judge_function("trucks", crashes).json, testing::HasSubstr("runtime_error"));
}

}  // namespace
}  // namespace carom
