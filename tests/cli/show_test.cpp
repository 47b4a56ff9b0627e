#include <gif_lib.h>

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kCorner = R"({"puzzle":"tilt","grid":["R.","#O"]})";

class Show : public testing::Test {
 protected:
  std::string path(const std::string& name) const { return folder_.path() / name; }

  std::string saved(const std::string& name, const std::string& input,
                    std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"show", "-o", path(name)});
    const ProcessResult result = run_carom(options, input);
    EXPECT_EQ(result.code, 0) << result.err;
    return read_file(path(name));
  }

 private:
  TemporaryDirectory folder_;
};

TEST_F(Show, PicksSteps) {
  const auto bare = [](const char* steps) {
    return run_carom({"show", "--bare", "--step", steps}, kCorner).out;
  };
  EXPECT_EQ(bare("0"), "R.\n#O\n\n");
  EXPECT_EQ(bare("1-"), ".R\n#O\n\n..\n#O\n\n");
  EXPECT_EQ(bare("0-99"), bare("0") + bare("1") + bare("last"));
  EXPECT_THAT(run_carom({"show", "--step", "3"}, kCorner).err, HasSubstr("the steps are 0 to 2"));
  EXPECT_EQ(run_carom({"show", "--step", "2-1"}, kCorner).code, 2);
}

TEST_F(Show, ReplaysGivenMovesUpToTheOneThatFails) {
  const ProcessResult result = run_carom({"show", "--moves", "right down left"}, kCorner);
  EXPECT_THAT(result.out, StartsWith("tilt: move 3 is illegal\n"));
  EXPECT_THAT(result.out, HasSubstr("step 3: the game is already over"));
  EXPECT_EQ(run_carom({"show", "--example", "snake", "--moves", "up"}).code, 2);
}

TEST_F(Show, APuzzleWithNoSolutionShowsItsStart) {
  EXPECT_THAT(
      run_carom({"show"}, R"({"puzzle":"tilt","grid":["R#O"]})").out,
      StartsWith("tilt: no solution: walls shut a red marble off from every hole\n\nstep 0:"));
}

TEST_F(Show, PicksAPuzzleOfSeveral) {
  const std::string two = kCorner + std::string(R"({"puzzle":"pegs","grid":["oo."]})");
  EXPECT_THAT(run_carom({"show", "--case", "2"}, two).out, StartsWith("pegs"));
  EXPECT_THAT(run_carom({"show", "--case", "3"}, two).err, HasSubstr("the input holds 2"));
  EXPECT_THAT(run_carom({"show", "-o", path("first.svg")}, two).err,
              HasSubstr("the first is shown"));
}

TEST_F(Show, AnSvgNumbersItsArrowsAndKeepsAnIdAsText) {
  const std::string svg =
      saved("a.svg", R"({"puzzle":"tilt","id":"<script>&\"\u0001","grid":["R.","#O"]})");
  EXPECT_THAT(svg, HasSubstr(R"(&#60;script&#62;&#38;&#34;\x01)"));
  EXPECT_THAT(svg, HasSubstr(R"(font-weight="bold">2</text>)"));
  EXPECT_THAT(svg, HasSubstr("prefers-color-scheme"));
  EXPECT_THAT(saved("b.SVG", kCorner, {"--theme", "dark"}), Not(HasSubstr("prefers-color-scheme")));
}

TEST_F(Show, AGifDecodesToAFrameForEachStepAndGlide) {
  saved("a.gif", kCorner);
  GifFileType* const gif = DGifOpenFileName(path("a.gif").c_str(), nullptr);
  ASSERT_NE(gif, nullptr);
  EXPECT_EQ(DGifSlurp(gif), GIF_OK);
  EXPECT_EQ(gif->ImageCount, 3 + 2 * 7);
  const ColorMapObject* palette = gif->SavedImages[0].ImageDesc.ColorMap;
  EXPECT_TRUE(std::any_of(palette->Colors, palette->Colors + palette->ColorCount,
                          [](GifColorType color) { return color.Red > 200 && color.Green < 70; }))
      << "no red marble";
  DGifCloseFile(gif, nullptr);
}

TEST_F(Show, AFailureLeavesTheOldFileAlone) {
  const std::string before = saved("a.html", kCorner);
  EXPECT_EQ(run_carom({"show", "-o", path("a.html")}, kCorner + std::string("{oops")).code, 2);
  EXPECT_EQ(run_carom({"show", "-o", path("a.html"), "--moves", "hop"}, kCorner).code, 2);
  EXPECT_EQ(read_file(path("a.html")), before);
  EXPECT_THAT(run_carom({"show", "-o", path("a.png")}, kCorner).err,
              HasSubstr(".html, .svg, .gif or .pdf"));
  EXPECT_EQ(run_carom({"show", "-o", path("no/folder.svg")}, kCorner).code, 2);
}

TEST_F(Show, FoldsAHundredThousandTicksIntoASmallPage) {
  std::string convoy = "1000 100 10\n";
  for (int truck = 0; truck < 1000; ++truck) convoy += "10 ";
  const std::string page = saved("trucks.html", convoy, {"trucks"});
  EXPECT_THAT(page, HasSubstr("[100001,\"t=100001:"));
  EXPECT_LT(page.size(), 1'000'000);
  EXPECT_THAT(run_carom({"show", "trucks", "-o", path("a.gif")}, convoy).err, HasSubstr("--step"));
}

}  // namespace
}  // namespace carom::test
