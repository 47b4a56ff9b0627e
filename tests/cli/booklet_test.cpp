#include "output/picture/booklet.hpp"

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "puzzle/solve.hpp"
#include "service/examples.hpp"
#include "support/command.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

std::string words_on(const Booklet::Page& page) {
  std::string words;
  for (const Booklet::Block& block : page) {
    for (const Layer& layer : block.drawing.layers) {
      for (const Label& label : layer.labels) words += label.text + ' ';
    }
  }
  return words;
}

TEST(Booklet, HasSixPuzzlesAPageAndEveryMoveAtTheBack) {
  const Example example = find_example("hard-023").value();
  const Case round = read_one(example.puzzle, example.text);
  const Result result = solve(*round.instance);
  for (const Paper paper : {Paper::kA4, Paper::kLetter}) {
    Booklet booklet(paper, Locale::kEnglish);
    for (int copies = 0; copies < 7; ++copies) booklet.add(round, result, {});
    const std::vector<Booklet::Page> pages = booklet.pages();
    ASSERT_GE(pages.size(), 3);
    EXPECT_THAT(words_on(pages[0]), testing::HasSubstr("6. ricochet hard-023 (difficulty 5 of 5)"));
    EXPECT_THAT(words_on(pages[1]), testing::StartsWith("7. "));
    EXPECT_THAT(words_on(pages[0]) + words_on(pages[1]), testing::Not(testing::HasSubstr(":up")));
    EXPECT_THAT(words_on(pages.back()), testing::HasSubstr(join(result.moves, " ")));
    for (const Booklet::Page& page : pages) {
      for (const Booklet::Block& block : page)
        EXPECT_LT(block.drawing.layers[0].origin.y + block.drawing.size.y, booklet.page_size().y);
    }
  }
}

TEST(Booklet, IsWrittenWholeOrNotAtAll) {
  const TemporaryDirectory folder;
  const std::string path = folder.path() / "book.pdf";
  const std::string good = R"({"puzzle":"tilt","grid":["R.O"]})";
  EXPECT_EQ(run_carom({"show", "-o", path}, good + "\n{\"puzzle\":\"tilt\"}\n").code, 2);
  EXPECT_THAT(run_carom({"show", "maze", "-o", path}, "1 200\n" + std::string(200, '1')).err,
              testing::HasSubstr("too large for a booklet"));
  EXPECT_FALSE(std::filesystem::exists(path));
  EXPECT_EQ(run_carom({"show", "-o", path, "--paper", "Letter"}, good).code, 0);
  EXPECT_THAT(read_file(path),
              testing::AllOf(testing::StartsWith("%PDF"), testing::EndsWith("%%EOF\n")));
}

}  // namespace
}  // namespace carom::test
