#include <gmock/gmock.h>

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
#ifndef __SANITIZE_ADDRESS__  // which adds memory of its own
  EXPECT_LT(result.peak_bytes, std::size_t{80} << 20);
#endif
}

TEST(Limits, CtrlCStopsASearchWithItsBound) {
  const ProcessResult result =
      run_in_shell(R"(timeout --preserve-status -s INT 2 "$0" solve --format json)", kEndlessRound);
  EXPECT_EQ(result.code, 130);
  expect_stopped_by("interrupt", result);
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
