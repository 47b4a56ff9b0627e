#include <gmock/gmock.h>

#include "support/command.hpp"

namespace carom::test {
namespace {

ProcessResult bench_against(const std::string& peer) {
  return run_process({{CAROM_BENCH_BINARY, source_path("tests/data/contest/trucks.jsonl"),
                       "--first", "1", "--peer", peer},
                      "",
                      kNoHanging});
}

TEST(Bench, ComparesWithAPeer) {
  const ProcessResult result = bench_against("twin=" CAROM_BINARY " solve trucks --format contest");
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("\ntwin +[0-9.]+ +[0-9]+ +[0-9.]+ +[0-9.]+\n"));
}

TEST(Bench, RefusesToTimeAWrongAnswer) {
  const ProcessResult result = bench_against("parrot=echo 0");
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.err, testing::HasSubstr("parrot is wrong"));
}

}  // namespace
}  // namespace carom::test
