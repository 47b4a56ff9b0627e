#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace carom::test {
namespace {

// No robot can come to rest in the middle of this board for far longer than a test runs.
constexpr const char* kEndlessRound = R"({"puzzle":"ricochet","rows":32,"cols":32,
  "robots":{"red":[1,2],"green":[3,5],"blue":[28,4],"yellow":[30,27],"silver":[4,29],"black":[2,26]},
  "goal":{"robot":"red","at":[15,16]}})";

void expect_stopped_by(const std::string& reason, const ProcessResult& result) {
  EXPECT_THAT(result.out, testing::ContainsRegex(
                              R"("status":"gave_up","answer":null,"lower_bound":[1-9][0-9]*,)"
                              R"("stopped_by":")" +
                              reason));
}

TEST(Limits, TimeStopsASearchWithItsBound) {
  const ProcessResult result =
      run_carom({"solve", "--format", "json", "--time-limit", "0.3"}, kEndlessRound);
  EXPECT_EQ(result.code, 3);
  expect_stopped_by("time", result);
}

TEST(Limits, MemoryStopsASearchWithItsBound) {
  const ProcessResult result =
      run_carom({"solve", "--format", "json", "--memory", "64M"}, kEndlessRound);
  EXPECT_EQ(result.code, 3);
  expect_stopped_by("memory", result);
#ifndef CAROM_ADDRESS_SANITIZER  // which adds memory of its own
  EXPECT_LT(result.peak_bytes, std::size_t{80} << 20);
#endif
}

TEST(Limits, CtrlCStopsASearchWithItsBound) {
  const ProcessResult result =
      run_in_shell(R"(timeout --preserve-status -s INT 2 "$0" solve --format json)", kEndlessRound);
  EXPECT_EQ(result.code, 130);
  expect_stopped_by("interrupt", result);
}

TEST(Limits, ASearchThatGivesUpShowsItsBestSolution) {
  const std::string round =
      split(read_file(source_path("bench/cases/hard-six.jsonl")), "\n").at(14);
  const ProcessResult result = run_carom({"solve", "--memory", "16M", "--threads", "1"}, round);
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, testing::HasSubstr("which is not proved to be the best"));
  const std::string moves = result.out.substr(result.out.find("moves: ") + 7);
  EXPECT_EQ(run_carom({"verify", "--moves", moves, "--memory", "16M"}, round).code, 0);
  EXPECT_THAT(
      run_carom({"solve", "--memory", "16M", "--format", "json"}, round).out,
      testing::ContainsRegex(R"("answer":null,.*"best_found":."answer":[12][0-9],"moves":)"));
}

// Many millions of ways to place the pairs meet the goal.
constexpr const char* kEasyNazo = R"({"puzzle":"puyo","grid":["......"],
  "steps":["RG","BY","RG","BY","RG","BY","PP","PP"],
  "goal":{"kind":"group_size","color":"purple","exactly":4}})";

TEST(Limits, HoldWhileSolutionsAreListed) {
  const std::string list = R"("$0" solve --all --max 1000000000 --format json )";
  EXPECT_THAT(run_in_shell(list + "--time-limit 0.05", kEasyNazo).out,
              testing::HasSubstr(R"("stopped_by":"time")"));
  const ProcessResult result = run_in_shell(list + "--memory 64M", kEasyNazo);
  EXPECT_THAT(result.out, testing::HasSubstr(R"("stopped_by":"memory")"));
#ifndef CAROM_ADDRESS_SANITIZER
  EXPECT_LT(result.peak_bytes, std::size_t{80} << 20);
#endif
}

// A solid cave, which is solved at once and takes a frame for each throw.
std::string solid_cave(int side, int throws) {
  std::string text = std::to_string(side) + ' ' + std::to_string(side) + '\n';
  for (int row = 0; row < side; ++row) text += std::string(side, 'x') + '\n';
  text += std::to_string(throws) + '\n';
  for (int i = 0; i < throws; ++i) text += std::to_string(side - i / side) + ' ';
  return text;
}

TEST(Limits, HoldWhileAReplayIsDrawn) {
  const TemporaryDirectory folder;
  const auto show = [&](const std::string& launch, const std::string& words, int throws) {
    return run_in_shell(
               "cd " + folder.path().string() + "; " + launch + R"( "$0" show minerals )" + words,
               solid_cave(1000, throws))
        .code;
  };
  EXPECT_EQ(show("", "-o a.gif --time-limit 1", 900), 3);
  EXPECT_EQ(show("", "--time-limit 1 >/dev/null", 90'000), 3);
  EXPECT_EQ(show("", "-o a.html --memory 12M", 90'000), 3);
  EXPECT_EQ(show("timeout --preserve-status -s TERM 1", "-o a.gif", 900), 130);
  EXPECT_TRUE(is_empty(folder.path()));
}

TEST(Limits, ABatchGoesOnAfterGivingUp) {
  const ProcessResult result =
      run_carom({"solve", "--memory", "16M"},
                kEndlessRound + std::string(R"({"puzzle":"tilt","grid":["RO"]})"));
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out,
              testing::HasSubstr("gave up at the memory limit; the answer is at least"));
  EXPECT_THAT(result.out, testing::HasSubstr("tilt: 1 tilt"));
}

}  // namespace
}  // namespace carom::test
