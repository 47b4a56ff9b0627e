#include <gmock/gmock.h>

#include "puzzle/solve.hpp"
#include "support/command.hpp"
#include "support/puzzles.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Games, EachHintGivesAwayALittleMore) {
  const auto hint = [](const std::string& level) {
    return run_carom({"solve", "--example", "assist", "--hint", level, "--format", "json"}).out;
  };
  EXPECT_THAT(hint("1"), testing::AllOf(HasSubstr(R"("answer":7)"), Not(HasSubstr("robots"))));
  EXPECT_THAT(hint("2"), testing::AllOf(HasSubstr("robots"), Not(HasSubstr("moves"))));
  EXPECT_THAT(hint("3"), testing::ContainsRegex(R"("first_moves":\["[a-z]+:[a-z]+"\])"));
}

TEST(Games, SixRobotsOnTheLargestBoardHaveCountsAndHintsUnderAnyRule) {
  const std::string round = R"({"puzzle":"ricochet","rows":32,"cols":32,
      "deflectors":[{"at":[9,9],"slope":"/","color":"blue"}],
      "goal":{"robot":"red","at":[0,31]},"robots":{"red":[0,0],"green":[3,5],"blue":[28,4],
      "yellow":[30,27],"silver":[4,29],"black":[2,26]}})";
  EXPECT_THAT(run_carom({"solve", "--no-rebound", "--count"}, round).out,
              HasSubstr("the only solution"));
  EXPECT_THAT(run_carom({"solve", "--no-rebound", "--hint", "2"}, round).out,
              HasSubstr("only red moves"));
}

TEST(Games, AllHasACapAndATrueCount) {
  const std::string out =
      run_carom({"solve", "--board", "triangle15", "--all", "--max", "2", "--format", "json"}).out;
  EXPECT_THAT(out, testing::ContainsRegex(
                       R"("solution_count":29760,"solutions":\[\[[^]]*\],\[[^]]*\]\],)"));
}

TEST(Games, QuadrantsMakeTheRoundOfTheirGameId) {
  EXPECT_EQ(run_carom({"convert", "--quadrants", "4B,3B,2B,1A", "--robots",
                       "red:r14c2,green:r3c0,blue:r2c11,yellow:r1c2", "--goal", "blue:triangle",
                       "--to", "driftingdroids-id"})
                .out,
            "7650+42+E2302B12+C9\n");
}

TEST(Games, AFormatThatCannotHoldThePuzzleSaysSo) {
  const ProcessResult result = run_carom({"convert", "--example", "backstop", "--to", "kevincox"});
  EXPECT_EQ(result.code, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr("cannot hold"));
}

std::vector<Case> designed(const std::string& puzzle, int moves, int count,
                           const std::vector<std::string>& more = {}) {
  std::vector<std::string> words{
      "generate",     puzzle, "--moves", std::to_string(moves), "--count", std::to_string(count),
      "--time-limit", "500"};
  words.insert(words.end(), more.begin(), more.end());
  const ProcessResult result = run_carom(words);
  const std::vector<std::string> lines = split(result.out, "\n");
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), count) << result.err;
  return read_all("", result.out);
}

TEST(Design, PuzzlesDifferAndHaveTheOptimumAskedFor) {
  for (const auto& [puzzle, moves] : std::vector<std::pair<std::string, int>>{
           {"ricochet", 1}, {"ricochet", 11}, {"tilt", 14}, {"cube", 16}, {"puyo", 7}}) {
    for (const Case& made : designed(puzzle, moves, 3))
      EXPECT_EQ(solve(*made.instance).answer, Answer(moves)) << made.json();
  }
  for (const Case& made : designed("pegs", 9, 3)) {
    const Result result = solved("", made.json());
    EXPECT_EQ(result.number(), 1);
    EXPECT_EQ(result.moves.size(), 9);
  }
}

TEST(Design, AUniqueSolutionIsOneSetOfMoves) {
  for (const std::string puzzle : {"ricochet", "tilt"}) {
    for (const Case& made : designed(puzzle, 7, 4, {"--unique"})) {
      std::set<std::multiset<std::string>> kinds;
      for (const Moves& moves : solve(*made.instance, {}, {Ask::kAll, 1000}).solutions)
        kinds.emplace(moves.begin(), moves.end());
      EXPECT_EQ(kinds.size(), 1) << made.json();
    }
  }
}

TEST(Design, TheSeedDecides) {
  const auto with_seed = [](const std::string& seed) {
    return designed("tilt", 9, 1, {"--seed", seed}).front().json();
  };
  EXPECT_EQ(with_seed("5"), with_seed("5"));
  EXPECT_NE(with_seed("5"), with_seed("6"));
}

TEST(Design, WhatCannotExistIsRefused) {
  for (const auto& [puzzle, moves] :
       std::vector<std::pair<std::string, std::string>>{{"cube", "13"},
                                                        {"cube", "10"},
                                                        {"puyo", "20"},
                                                        {"pegs", "80"},
                                                        {"snake", "5"},
                                                        {"tilt", "0"},
                                                        {"ricochet", "-1"}}) {
    const ProcessResult result = run_carom({"generate", puzzle, "--moves", moves});
    EXPECT_EQ(result.code, 2) << puzzle << ' ' << moves;
    EXPECT_EQ(result.out, "");
  }
}

TEST(Design, SaysWhenItGivesUp) {
  const ProcessResult result =
      run_carom({"generate", "ricochet", "--moves", "90", "--time-limit", "0.2"});
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.err, HasSubstr("gave up on puzzle 1 of 1"));
}

}  // namespace
}  // namespace carom::test
