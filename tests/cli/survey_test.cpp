#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "support/command.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

class SurveyCommand : public testing::Test {
 protected:
  static std::string whole_table() { return read_file(source_path("docs/boxed-survey.jsonl")); }

  std::string path() const { return (folder_.path() / "table.jsonl").string(); }
  ProcessResult survey(const std::string& options, const std::string& launch = R"("$0")") const {
    return run_in_shell(launch + " survey ricochet -o " + shell_word(path()) + ' ' + options);
  }

  void write_all_but(const std::vector<std::string>& ids) const {
    std::vector<std::string> rows = split(whole_table(), "\n");
    for (const std::string& id : ids)
      ASSERT_EQ(std::erase_if(rows, [&](auto& row) { return row.find(id) != row.npos; }), 1);
    write_file(path(), join_lines(rows));
  }
  // The survey runs these two first.
  static constexpr const char* kFirst = "1A4A3B2B-r9c3";
  static constexpr const char* kSecond = "1A4A3C2B-r9c3";

 private:
  TemporaryDirectory folder_;
};

TEST_F(SurveyCommand, AStoppedRunKeepsItsTable) {
  write_all_but({kFirst});
  const std::string before = read_file(path());
  const ProcessResult result = survey("--time-limit 0.01");
  EXPECT_EQ(result.code, 3) << result.err;
  EXPECT_THAT(result.out, testing::HasSubstr("of 8262 boards and targets are done"));
  EXPECT_EQ(read_file(path()), before);
}

TEST_F(SurveyCommand, AnotherFileIsLeftAlone) {
  const std::string puzzles = R"({"puzzle":"tilt","version":1,"id":"mine","grid":["R.O"]})";
  write_file(path(), puzzles);
  const ProcessResult result = survey("");
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(result.err, testing::HasSubstr("is not a table of this survey"));
  EXPECT_EQ(read_file(path()), puzzles);
}

// The search from the start shares no code with the census, which goes back from the goal.
TEST_F(SurveyCommand, ARowIsAPuzzleThatNeedsItsMoves) {
  const std::vector<std::string> rows = split(whole_table(), "\n");
  for (const std::string& row : {rows.front(), rows.back()}) {
    EXPECT_EQ(run_carom({"solve", "--format", "contest"}, row).out,
              nlohmann::json::parse(row).at("expected").dump() + '\n');
  }
}

#ifndef CAROM_ADDRESS_SANITIZER  // under which one census takes minutes

TEST_F(SurveyCommand, GoesOnWhereItsTableEnds) {
  write_all_but({kFirst});
  EXPECT_EQ(survey("--count 1").code, 0);
  EXPECT_EQ(read_file(path()), whole_table());
}

#ifdef CAROM_MPI_BINARY
TEST_F(SurveyCommand, RanksShareTheRows) {
  write_all_but({kFirst, kSecond});
  const ProcessResult result = survey("--count 2", on_ranks(2));
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_EQ(read_file(path()), whole_table());
}
#endif
#endif

}  // namespace
}  // namespace carom::test
