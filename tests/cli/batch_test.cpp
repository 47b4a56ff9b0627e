#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/command.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

std::vector<std::string> hard_rounds() {
  return split(read_file(source_path("bench/cases/hard.jsonl")), "\n");
}

// Results and errors as a terminal would show them.
ProcessResult solve_on(int threads, const std::string& options, const std::string& input) {
  return run_in_shell(
      R"("$0" solve --threads )" + std::to_string(threads) + ' ' + options + " 2>&1", input);
}

TEST(Batch, ThreadsKeepTheOrderOfResultsAndErrors) {
  std::string input = hard_rounds().at(7) + '\n';
  for (int i = 0; i < 600; ++i) {
    const std::string row = 'R' + std::string(i % 20, '.') + (i % 70 == 0 ? "?" : "O");
    input += R"({"puzzle":"tilt","id":)" + std::to_string(i) + R"(,"grid":[")" + row + "\"]" +
             (i % 90 == 0 ? R"(,"remark":1})" : "}") + '\n';
  }
  for (const char* options : {"--format text", "--no-rebound --format contest", "--shortest"}) {
    const ProcessResult alone = solve_on(1, options, input);
    EXPECT_EQ(alone.code, 2);
    for (const int threads : {2, 5}) {
      const ProcessResult shared = solve_on(threads, options, input);
      EXPECT_EQ(shared.code, alone.code);
      EXPECT_EQ(shared.out, alone.out) << options;
    }
  }
}

TEST(Batch, ARoundThatOutgrowsItsShareOfMemoryGetsAllOfIt) {
  const std::vector<std::string> hard = hard_rounds();
  const std::string input = join({hard[0], hard[16], hard[1], hard[2]}, "\n");
  ASSERT_EQ(solve_on(1, "--memory 10M", hard[16]).code, 3);
  EXPECT_EQ(solve_on(4, "--memory 40M --format contest", input).out, "14\n20\n14\n14\n");
}

}  // namespace
}  // namespace carom::test
