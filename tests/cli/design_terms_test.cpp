// Each design is checked by the plain solver.

#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "puzzle/solve.hpp"
#include "support/command.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

using nlohmann::json;

std::vector<Case> generated(const std::string& words, std::string_view input = "") {
  const ProcessResult result = run_carom(split("generate " + words), input);
  EXPECT_EQ(result.code, 0) << words << '\n' << result.err;
  return read_all("", result.out);
}

Result plainly(const Case& puzzle, Query query = {}) {
  Budget budget;
  return puzzle.instance->run_plain_solver(budget, query);
}

TEST(DesignTerms, RicochetKeepsItsSizeRobotsDeflectorsAndRules) {
  for (const std::string rule : {"--must-turn", "--no-rebound", "--goal any:r2c2"}) {
    int moves = 3;
    for (const Case& made :
         generated("ricochet --moves 3-6 --size 6x7 --robots 3 --deflectors 2 " + rule)) {
      const json round = json::parse(made.json());
      EXPECT_EQ(plainly(made).answer, Answer(moves++)) << round;
      EXPECT_EQ(
          json({round["rows"], round["cols"], round["robots"].size(), round["deflectors"].size()}),
          json({6, 7, 3, 2}));
      EXPECT_EQ(round.contains("rules"), !rule.starts_with("--goal"));
    }
    EXPECT_EQ(moves, 7);
  }
}

TEST(DesignTerms, NoBestSolutionMovesFewerRobotsThanAreAskedFor) {
  for (const std::size_t used : {1, 2, 3}) {
    for (const Case& made :
         generated("ricochet --moves 5 --size 5 --count 2 --robots-used " + std::to_string(used))) {
      std::size_t fewest = 9;
      for (const Moves& moves : plainly(made, {Ask::kAll, 10'000}).solutions) {
        std::set<std::string_view> robots;
        for (const std::string& move : moves) robots.insert(split_once(move, ':').first);
        fewest = std::min(fewest, robots.size());
      }
      EXPECT_EQ(fewest, used) << made.json();
    }
  }
}

TEST(DesignTerms, AGivenBoardStays) {
  const std::string round =
      run_carom(split("convert --quadrants 1A,2B,3C,4A --robots red:r0c0,blue:r5c5 --goal "
                      "red:circle --to json"))
          .out;
  for (const std::string board :
       {"-", "--quadrants 1A,2B,3C,4A --robots 2", "- --robots red:r0c0,blue:r5c5"}) {
    const Case made = generated("ricochet --moves 4 " + board, round).at(0);
    EXPECT_EQ(plainly(made).answer, Answer(4));
    EXPECT_EQ(json::parse(made.json())["walls"], json::parse(round)["walls"]);
    EXPECT_EQ(json::parse(made.json())["robots"].size(), 2);
  }
  const Case tilt = generated("tilt - --moves 4", "R..#.\n.#...\n..O.#\nB#...\n").at(0);
  EXPECT_EQ(plainly(tilt).answer, Answer(4));
  EXPECT_THAT(tilt.json(), testing::ContainsRegex(R"("...#.",".#...","..O.#",".#...")"));
}

TEST(DesignTerms, TiltKeepsItsSizeAndMarbles) {
  for (const Case& made : generated("tilt --moves 7 --size 6x9 --marbles 2,3 --count 3")) {
    const std::vector<std::string> rows = json::parse(made.json())["grid"];
    const std::string cells = join(rows, "");
    EXPECT_EQ(plainly(made).answer, Answer(7));
    EXPECT_EQ(json({rows.size(), rows[0].size(), std::ranges::count(cells, 'R'),
                    std::ranges::count(cells, 'B')}),
              json({6, 9, 2, 3}));
  }
}

TEST(DesignTerms, PegsEndWhereTheyAreToOnAnyBoard) {
  for (const std::string board : {"--board triangle15", "--board square9", "-"}) {
    for (const Case& made :
         generated("pegs --moves 6 --count 2 --finish r2c1 " + board, "oooo\noooo\noooo\n#oo#\n")) {
      EXPECT_EQ(json::parse(made.json())["finish"], json({2, 1}));
      EXPECT_EQ(plainly(made).moves.size(), 6) << made.json();
    }
  }
}

TEST(DesignTerms, ANazoPuzzleOfEachGoalHasOneSolutionWithAllItsPairs) {
  for (const std::string goal :
       {"chain --moves 3", "clear --moves 3", "chain_and_clear --moves 3", "clear:purple --moves 3",
        "colors_at_once --moves 2", "puyos_at_once --moves 9", "groups_at_once --moves 2",
        "group_size:red --moves 7", "colors_in_total --moves 3",
        "puyos_in_total:garbage --moves 5"}) {
    const Case made = generated("puyo --pairs 2 --colors 3 --nazo " + goal).at(0);
    const Result all = plainly(made, {Ask::kAll});
    EXPECT_TRUE(all.solution_count == 1) << made.json();
    EXPECT_EQ(all.moves.size(), 2);
    EXPECT_EQ(json::parse(made.json())["goal"]["kind"], split(goal, " :").front());
    const std::string text = made.json();
    EXPECT_EQ(std::ranges::count_if(std::string("RGBYP"),
                                    [&](char color) { return text.find(color) != text.npos; }),
              3);
  }
}

TEST(DesignTerms, PermutingFindsEveryDealWithOneSolution) {
  json puzzle = json::parse(generated("puyo --moves 3 --pairs 2 --seed 4").at(0).json());
  std::set<json> found;
  for (const Case& made : generated("puyo --permute", puzzle.dump()))
    found.insert(json::parse(made.json())["steps"]);

  std::set<json> expected;
  const auto rank = [](char color) { return std::string_view("RGBYP").find(color); };
  std::string puyos = join(puzzle["steps"].get<std::vector<std::string>>(), "");
  std::sort(puyos.begin(), puyos.end());
  do {
    if (rank(puyos[0]) > rank(puyos[1]) || rank(puyos[2]) > rank(puyos[3])) continue;
    puzzle["steps"] = json::array({puyos.substr(0, 2), puyos.substr(2)});
    if (plainly(read_one("", puzzle.dump()), {Ask::kAll}).solution_count == 1)
      expected.insert(puzzle["steps"]);
  } while (std::next_permutation(puyos.begin(), puyos.end()));
  EXPECT_FALSE(expected.empty());
  EXPECT_EQ(found, expected);
}

TEST(DesignTerms, PlacedPairsStayOnlyOnRequest) {
  const std::string puzzle = R"({"puzzle":"puyo","grid":["RR...."],"goal":{"kind":"clear"},
                                 "steps":[{"pair":"RR","placed":"c5:left"}]})";
  EXPECT_THAT(run_carom(split("solve --format json"), puzzle).out, testing::HasSubstr("\"solved"));
  EXPECT_THAT(run_carom(split("solve --format json --keep-placed"), puzzle).out,
              testing::HasSubstr("unsolvable"));
  EXPECT_THAT(run_carom(split("verify --keep-placed --moves c2:up"), puzzle).out,
              testing::HasSubstr("has to go to c5:left"));
}

TEST(DesignTerms, AnOrderThatCannotBeMetEndsWithTheNearest) {
  for (const std::string order :
       {"ricochet --moves 12 --size 3 --robots 1", "tilt --moves 30 --size 5",
        "pegs --moves 13 --board triangle15 --finish r2c1 --empty r0c0",
        "puyo --moves 1 --pairs 3 --colors 5 --nazo clear:red", "puyo --moves 19 --colors 2",
        "puyo --moves 19 --colors 2 --pairs 1", "puyo --moves 4 --nazo colors_at_once",
        "cube --moves 124"}) {
    const ProcessResult result = run_carom(split("generate --time-limit 1 " + order));
    EXPECT_EQ(result.code, 3) << order;
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(solve(*read_one("", split(result.err, "\n").back()).instance).answer) << order;
  }
}

TEST(DesignTerms, ThoseThatMakeNoSenseAreRefused) {
  for (const std::string order :
       {"ricochet --size 8", "ricochet --moves 5-3", "ricochet --moves 5 --robots 7",
        "ricochet --moves 5 --robots 2 --robots-used 3", "ricochet --moves 5 --marbles 1,1",
        "ricochet --moves 5 --size 3 --deflectors 9", "tilt --moves 5 --size 3",
        "ricochet --moves 5 --size 8 --quadrants 1A,2A,3A,4A", "puyo --moves 3 --nazo long",
        "tilt --permute --example blue-brake", "cube --moves 12 --example cube"}) {
    const ProcessResult result = run_carom(split("generate " + order));
    EXPECT_EQ(result.code, 2) << order << '\n' << result.err;
    EXPECT_EQ(result.out, "");
  }
}

}  // namespace
}  // namespace carom::test
