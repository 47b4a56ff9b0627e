#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "catalog/examples.hpp"
#include "core/text.hpp"
#include "support/command.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kConvoy = "4 2 10\n7 4 5 6\n";

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char letter : ascii)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST(Paste, WrappedInputReadsAsCleanInputDoesAndSaysWhatWent) {
  const std::string convoy = kConvoy;
  for (const auto& [text, mention] : std::vector<std::pair<std::string, std::string>>{
           {"\xFF\xFE" + as_utf16(convoy, false), "UTF-16LE"},
           {as_utf16(convoy, true), "UTF-16BE"},
           {"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n" + convoy, "CP949"},
           {"4\u00A02\u300010\n\uFF17 4 5\u200B 6", "no-break"},
           {"```text\n" + convoy + "```", "code fences"},
           {"/* 4 2 10\n7 4 5 6 */", "comment marks"},
           {"'''\n" + convoy + "'''", "comment marks"},
           {"// 4 2 10\n// 7 4 5 6", "comment marks"},
           {"// from the forum\n" + convoy, "comment lines"},
           {"**Sample Input #1:**\n" + convoy, "headings"},
           {"예제 입력 1 복사\n" + convoy, "headings"},
           {"Input: " + convoy, "headings"},
           {convoy + "오답: 7", "labelled as wrong"}}) {
    const Case read = read_one("trucks", text);
    EXPECT_EQ(read.json(), read_one("trucks", convoy).json()) << text;
    EXPECT_THAT(read.warnings.at(0).message.text(), HasSubstr(mention));
  }
}

TEST(Paste, LetterCaseAndSpacedCellsAreMentioned) {
  const std::string clean = read_one("tilt", "3 5\n#####\n#RBO#\n#####").json();
  for (const std::string text :
       {"3 5\n#####\n#rbo#\n#####", "3 5\n# # # # #\n# R B O #\n# # # # #"}) {
    EXPECT_EQ(read_one("tilt", text).json(), clean);
    EXPECT_EQ(read_one("tilt", text).warnings.size(), 1);
  }
}

TEST(Paste, AnErrorKeepsItsLineAndColumn) {
  EXPECT_THAT(error_in("trucks", "Sample input\n```\n4 2 10\n7 x 5 6\n```"),
              HasSubstr("line 4, column 3"));
}

TEST(Paste, AJsonStringIsLeftAlone) {
  const Case read = read_one(
      "",
      "```json\n{\u00A0\"puzzle\":\"tilt\",\"id\":\"a\u00A0=> \uFF17\",\"grid\":[\"RO\"]}\n```");
  EXPECT_EQ(read.id->json(), R"("a\u00a0=> \uff17")");
}

TEST(Paste, EachAnswerGoesWithItsCase) {
  for (const std::string label :
       {"", "=> ", "답: ", "ANS:", "정답 ", "예제 출력 1\n", "Output\n```\n"}) {
    const auto cases = read_all("trucks", kConvoy + label + "8\n\n1 100 100\n10\n" + label + "7\n");
    ASSERT_EQ(cases.size(), 2) << label;
    EXPECT_THAT(cases[0].pasted_answers, ElementsAre("8"));
    EXPECT_THAT(cases[1].pasted_answers, ElementsAre("7"));
  }
  EXPECT_THAT(read_one("trucks", "4 2 10\n7 4 5 6 => 8").pasted_answers, ElementsAre("8"));
  EXPECT_THAT(read_one("15644", "3 5\n#####\n#BRO#\n#####\n1\nR\n").pasted_answers,
              ElementsAre("1\nR"));
  EXPECT_THAT(read_all("pegs", "2\noo.\n\no.o\n1 1\n2 0\n").at(1).pasted_answers,
              ElementsAre("2 0"));
}

TEST(Paste, APictureAfterACaveIsItsAnswer) {
  const std::string cave = "2 2\n..\nxx\n1\n1\n";
  const auto cases = read_all("minerals", cave + "..\n.x\n" + cave + "\n..\nxx\n");
  ASSERT_EQ(cases.size(), 2);
  EXPECT_THAT(cases[0].pasted_answers, ElementsAre("..\n.x"));
  EXPECT_THAT(cases[1].pasted_answers, ElementsAre("..\nxx"));
  EXPECT_THAT(error_in("minerals", cave + "thanks\n"), HasSubstr("line 6"));
}

TEST(Paste, ASurplusRowIsNoAnswer) {
  EXPECT_THAT(error_in("tilt", "3 5\n#####\n#RBO#\n#####\n#####\n"), HasSubstr("line 5"));
  EXPECT_THAT(error_in("tetromino", "1 4\n1 2 3 4\n5 6 7 8\n"), HasSubstr("expected"));
}

TEST(Paste, SolveSaysWhetherTheAnswerIsRight) {
  const auto check = [](const std::string& answer) {
    return run_carom({"solve", "trucks", "--format", "contest"}, kConvoy + answer);
  };
  EXPECT_THAT(check("=> 8").err, HasSubstr("the pasted answer '8' is right"));
  const ProcessResult wrong = check("=> 9");
  EXPECT_THAT(wrong.err, HasSubstr("the pasted answer is wrong: the answer is 8, not '9'"));
  EXPECT_EQ(wrong.out, "8\n");
  EXPECT_EQ(wrong.code, 0);
}

TEST(Paste, ThePuzzleIsToldFromItsText) {
  for (const KindPtr& kind : all_kinds()) {
    for (const Example& example : examples_of(kind->info().name))
      EXPECT_EQ(read_one("", example.text).puzzle, kind->info().name) << example.name;
  }

  EXPECT_THAT(error_in("", "3 5\n#####\n#RB?#\n#####"),
              HasSubstr("line 3, column 4: no puzzle fits; the nearest is tilt"));
  EXPECT_THAT(error_in("", "2 2\n9 1\n1\n1\n"), HasSubstr("could be trucks or tetromino"));
}

// The text is in no one encoding, but without its no-break space it would pass for CP949.
TEST(Paste, IsCleanedOnceWhenThePuzzleIsWorkedOut) {
  EXPECT_THAT(error_in("", "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n\u30003 5\n#####\n#RB?#\n#####"),
              HasSubstr("line 1, column 1: expected JSON"));
}

}  // namespace
}  // namespace carom::test
