#include <gmock/gmock.h>

#include "puzzle/solve.hpp"
#include "support/puzzles.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string pegs_board(const std::string& second, const std::string& third = ".........",
                       const std::string& top = "###...###") {
  return join_lines({top, second, third, ".........", "###...###"});
}

std::string pegs_and_jumps(const std::string& board) {
  return answer_to("pegs", "1\n" + board);
}

std::vector<std::string> each_answer(const std::string& text) {
  std::vector<std::string> answers;
  for (const Case& read : read_all("pegs", text)) {
    answers.push_back(read.error ? read.error->message.english()
                                 : read.instance->contest_output(solve(*read.instance)));
  }
  return answers;
}

TEST(PegsRules, EachHopOfOnePegIsAMove) {
  EXPECT_EQ(pegs_and_jumps(pegs_board("oo.o.o.o.")), "1 4");
}

TEST(PegsRules, AStuckOrEmptyBoardNeedsNoMoves) {
  EXPECT_EQ(pegs_and_jumps(pegs_board("...o.o...", "....o....")), "3 0");
  EXPECT_EQ(pegs_and_jumps(pegs_board(".........")), "0 0");
}

TEST(PegsRules, NoPegLandsOutsideTheHoles) {
  EXPECT_EQ(pegs_and_jumps(pegs_board(".........", ".........", "###ooo###")), "3 0");
  EXPECT_EQ(pegs_and_jumps(pegs_board("........o", "o........")), "2 0");
}

TEST(PegsRules, TheFirstLegalJumpMayBeTheWrongOne) {
  EXPECT_EQ(pegs_and_jumps(pegs_board(".o.oo....")), "1 2");
  EXPECT_EQ(pegs_and_jumps(pegs_board("...oo.o..")), "1 2");
}

TEST(PegsRules, BoardsAreAnsweredApartWhateverBlankLinesThereAre) {
  const std::string first = pegs_board("oo.......");
  const std::string second = pegs_board("o.o.o....");
  for (const char* gap : {"", "\n", "\n\n"}) {
    EXPECT_THAT(each_answer("2\n" + first + gap + second + gap), ElementsAre("1 1\n", "3 0\n"));
  }
  EXPECT_THAT(each_answer("2\noo.\n\no.\n.o\n"), ElementsAre("1 1\n", "2 0\n"));
}

TEST(PegsRules, AnotherShapeOrMorePegsGetAWarning) {
  EXPECT_THAT(warnings_in("pegs", "1\n" + pegs_board("oooooooo.")), IsEmpty());
  EXPECT_THAT(warnings_in("pegs", "1\n" + pegs_board("ooooooooo")),
              ElementsAre(HasSubstr("9 pegs")));
  EXPECT_EQ(pegs_and_jumps(pegs_board("ooooooooo")), "9 0");
  EXPECT_THAT(warnings_in("pegs", "1\noo.o"), ElementsAre(HasSubstr("another shape")));
  EXPECT_EQ(pegs_and_jumps("oo.o"), "1 2");
}

TEST(PegsRules, TheEnglishBoardEndsWithOnePeg) {
  const Case read = read_one(
      "pegs",
      R"({"grid":["##ooo##","##ooo##","ooooooo","ooo.ooo","ooooooo","##ooo##","##ooo##"]})");
  EXPECT_EQ(read.instance->contest_output(solve(*read.instance)), "1 31\n");
}

TEST(PegsRules, BoardsHoldUpTo128Holes) {
  const std::string between(60, '.');
  EXPECT_EQ(pegs_and_jumps("oo" + between + "oo"), "2 2");
  EXPECT_EQ(pegs_and_jumps("o." + between + ".o"), "2 0");  // bit 63 is no neighbour of bit 0
  const std::string empty_row = std::string(64, '.') + '\n';
  EXPECT_EQ(answer_to("pegs", "1\n" + std::string(62, '.') + "oo"), "1 1");
  EXPECT_EQ(answer_to("pegs", "1\n" + empty_row + std::string(62, '.') + "oo"), "1 1");
  EXPECT_THAT(error_in("pegs", "1\n" + join_lines(std::vector(3, std::string(43, 'o')))),
              HasSubstr("1 to 128 holes, found 129"));
  EXPECT_THAT(error_in("pegs", "1\n" + std::string(65, '#')), HasSubstr("a row of 64 cells"));
  EXPECT_THAT(error_in("pegs", "1\n" + join_lines(std::vector<std::string>(65, "#"))),
              HasSubstr("at most 64 rows"));
  EXPECT_THAT(error_in("pegs", "1000001"), HasSubstr("boards (1 to 1000000)"));
}

TEST(PegsRules, RefusesBadInput) {
  const std::string board = pegs_board("oo.......");
  EXPECT_THAT(error_in("pegs", "2\n" + board), HasSubstr("expected board 2 of 2"));
  EXPECT_THAT(error_in("pegs", "1\n" + board + '\n' + board), HasSubstr("no more rows"));
  EXPECT_THAT(error_in("pegs", "1\n###...###\noo......."), HasSubstr("row 3 of 5 of board 1"));
  EXPECT_THAT(error_in("pegs", "1\n" + pegs_board("oQ.......")), HasSubstr("line 3, column 2"));
  EXPECT_THAT(error_in("pegs", R"({"grid":["###"]})"), HasSubstr("holes, found 0"));
  EXPECT_THAT(error_in("pegs", R"({"grid":["oo.","o."]})"), HasSubstr("a row of 3 cells"));
}

TEST(PegsRules, OnlyTheFewestPegsAreRight) {
  const std::string text = R"({"grid":[".oo.o"]})";
  EXPECT_EQ(verified("pegs", text, "r0c1-r0c3 r0c4-r0c2").verdict, Verdict::kRight);
  const Verification stranded = verified("pegs", text, "r0c2-r0c0");
  EXPECT_EQ(stranded.verdict, Verdict::kWrong);
  EXPECT_EQ(stranded.achieved, 2);
}

TEST(PegsRules, RefusesIllegalJumps) {
  const std::string text = R"({"grid":["ooo#",".o..","...."]})";
  for (const auto& [jump, reason] : {std::pair{"r1c0-r1c2", "no peg at r1c0"},
                                     {"r9c9-r9c7", "no peg at r9c9"},
                                     {"r0c0-r2c2", "not two holes"},
                                     {"r0c1-r0c3", "no hole at r0c3"},
                                     {"r1c1-r3c1", "no hole at r3c1"},
                                     {"r0c0-r0c2", "not empty"},
                                     {"r0c0-r2c0", "to jump over"}}) {
    const Verification verification = verified("pegs", text, jump);
    EXPECT_EQ(verification.verdict, Verdict::kIllegal) << jump;
    EXPECT_THAT(verification.explanation.english(), HasSubstr(reason));
  }
  EXPECT_THROW(verified("pegs", text, "r0c1"), BadInput);
}

}  // namespace
}  // namespace carom::test
