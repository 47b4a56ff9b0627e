#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;

// In an empty folder, which has to stay empty.
void expect_refusal(const std::string& script, const std::string& words) {
  const TemporaryDirectory folder;
  std::string setting = "set -o pipefail; cd " + folder.path().string() + "; ";
#ifndef CAROM_ADDRESS_SANITIZER  // which reserves terabytes
  setting += "ulimit -v 1000000; ";
#endif
  const ProcessResult result = run_in_shell(setting + script);
  EXPECT_EQ(result.code, 2) << script;
  EXPECT_THAT(result.err, HasSubstr(words)) << script;
  EXPECT_TRUE(std::filesystem::is_empty(folder.path())) << script;
}

TEST(Refusal, OfAnInputThatIsTooLarge) {
  expect_refusal(R"("$0" solve trucks </dev/zero)", "larger than 256 MiB");
  expect_refusal(R"("$0" solve < <(yes 1234567 | head -c 9M))", "name the puzzle");
  expect_refusal(R"("$0" solve < <(yes [ | head -c 1M))", "nested at most");
  expect_refusal(R"("$0" solve tetromino <<<'100000 100000')", "the number of rows");
  expect_refusal(R"("$0" solve trucks <<<'1000000000 5 5')", "the number of trucks");
  expect_refusal(R"("$0" solve pegs < <(yes o | head -c 1M))", "a board of at most");
}

TEST(Refusal, OfAClosedOutput) {
  expect_refusal(R"("$0" solve --example tilt >&-)", "cannot write standard output");
}

TEST(ClosedPipe, EndsTheCommandQuietly) {
  const ProcessResult result =
      run_in_shell(R"(set -o pipefail; "$0" generate snake --count 100000 | true)");
  EXPECT_EQ(result.code, 141);
  EXPECT_EQ(result.err, "");
}

TEST(Refusal, OfAnOptionThatWouldDoNothing) {
  for (const auto& [command, option] : std::vector<std::pair<std::string, std::string>>{
           {"census --board triangle15 --hardest 3", "--hardest"},
           {"census --example marble-run --hardest 3", "--hardest"},
           {"census --example marble-run --no-symmetry", "--no-symmetry"},
           {"census --example backstop --no-symmetry", "--no-symmetry"},
           {"census --example backstop --reachable --hardest 3", "--hardest"},
           {"census --example backstop --format csv --hardest 3", "--hardest"},
           {"census --board triangle15 --finish any", "--finish"},
           {"pack snake -o folder --thorough", "--thorough"},
           {"census --example backstop --theme dark", "--theme"},
           {"show --example snake --theme dark", "--theme"},
           {"show --example assist --simplest --moves red:up", "--simplest"},
           {"show --example assist --threads 2 --moves red:up", "--threads"},
           {"show --example snake --encoding cp949", "--encoding"},
           {"census --board triangle15 --encoding cp949", "--encoding"},
           {"verify puyop.com/s/99 --answer 1 --encoding cp949", "--encoding"},
           {"pack snake -o folder --force", "--force"},
           {"judge snake --encoding cp949 -- true", "--encoding"}}) {
    expect_refusal(R"("$0" )" + command, option);
  }
}

TEST(Refusal, OfAFileThatCannotBeWrittenWhole) {
  for (const std::string command :
       {"show --example snake -o a.html", "show --example snake -o a.gif",
        "pack snake --count 50 -o a.zip", "pack tetromino --count 50 -o a"}) {
    expect_refusal(R"(ulimit -f 1; "$0" )" + command, "cannot write");
  }
  expect_refusal(R"("$0" show --example snake -o missing/a.svg)", "cannot write missing/a.svg");
}

}  // namespace
}  // namespace carom::test
