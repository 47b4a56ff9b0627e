// A right program is never accused: not for how it was saved, nor for what the machine lacks.

#include <gmock/gmock.h>

#include "platform/file_set.hpp"
#include "platform/files.hpp"
#include "support/command.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;

class FairJudge : public testing::Test {
 protected:
  static std::string solution(const std::string& name) {
    return read_file(source_path("src/puzzles/trucks/solutions/" + name));
  }

  // In the folder "home", after `setting`.
  static ProcessResult judge(const std::vector<NamedFile>& files, const std::string& words,
                             const std::string& setting = "") {
    const TemporaryDirectory folder;
    write_folder(folder.path(), files);
    ProcessResult result =
        run_in_shell("cd " + shell_word((folder.path() / "home").string()) + "; " + setting +
                     R"( "$0" judge trucks --count 6 --no-save --format json )" + words);
    for (const NamedFile& file : files)
      EXPECT_EQ(read_file(folder.path() / file.path), file.content);
    return result;
  }

  static void expect_accepted(const ProcessResult& result, bool needs_files) {
    EXPECT_THAT(result.out, HasSubstr(R"("verdict":"accepted")")) << result.err;
    EXPECT_EQ(result.out.find("no such file") != std::string::npos, needs_files) << result.out;
  }

  static void expect_no_verdict(const ProcessResult& result, const std::string& words) {
    EXPECT_EQ(result.code, 2) << result.out;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(words));
  }

  static ProcessResult judge_python(const std::string& first_lines, const std::string& words = "") {
    return judge({{"home/main.py", first_lines + '\n' + solution("main.py")},
                  {"home/helper.py", ""},
                  {"home/input.txt", "1 1 10\n1\n"},
                  {"home/output.txt", "mine\n"}},
                 "main.py " + words);
  }
};

TEST_F(FairJudge, TheTestStandsInForTheUsersOwnFiles) {
  expect_accepted(judge_python("import sys; sys.stdin = open('input.txt')"), true);
  expect_accepted(judge_python("import sys; sys.stdout = open('output.txt', 'a')"), true);
  expect_accepted(judge_python("import os, sys\n"
                               "sys.stdin = open(os.path.dirname(__file__) + '/input.txt')"),
                  true);
}

TEST_F(FairJudge, AProgramThatCanDoWithoutTheFilesGetsNoNote) {
  expect_accepted(judge_python("import helper, os, sys\n"
                               "if os.path.exists('input.txt'): sys.stdin = open('input.txt')"),
                  false);
}

TEST_F(FairJudge, ANeighbourOfTheSourceHidesNoModuleOfPythons) {
  expect_accepted(judge({{"home/main.py", "import heapq\n" + solution("main.py")},
                         {"home/heapq.py", "print('my own heap')\n"}},
                        "main.py"),
                  false);
}

TEST_F(FairJudge, NoTestSeesWhatAnotherLeft) {
  expect_accepted(judge_python("open('seen', 'x')"), false);
}

TEST_F(FairJudge, ACommandsRelativePathsKeepTheirMeaning) {
  const std::vector<NamedFile> files{{"home/input.txt", "1 1 10\n1\n"},
                                     {"home/main.py", solution("main.py")},
                                     {"home/dev/main.py", solution("main.py")},
                                     {"beside/main.py", solution("main.py")}};
  expect_accepted(judge(files, "-- python3 main.py"), false);
  expect_accepted(judge(files, "-- python3 dev/main.py"), false);
  expect_accepted(judge(files, "-- sh -c 'python3 ../beside/main.py <input.txt'"), true);
}

TEST_F(FairJudge, ASourceThatIsNotUtf8NeedsItsEncoding) {
  const std::string comment = " \xB9\xEC\n";
  expect_no_verdict(judge_python("pass\n#" + comment), "main.py, line 2: the source is not UTF-8");
  expect_accepted(judge_python("#" + comment, "--encoding cp949"), false);
  for (const char* words : {"", "--encoding cp949"})
    expect_accepted(judge_python("# -*- coding: cp949 -*-\n#" + comment, words), false);
  expect_no_verdict(judge_python("#" + comment, "--encoding ascii"), "main.py");
  for (const std::string name : {"Main.java", "main.js", "main.rs"})
    expect_no_verdict(judge({{"home/" + name, "//" + comment}}, name), "--encoding");

  const std::vector<NamedFile> cpp{{"home/main.cpp", "#include \"all.h\" //" + comment},
                                   {"home/all.h", solution("main.cpp")}};
  for (const char* words : {"main.cpp", "main.cpp --encoding cp949"})
    expect_accepted(judge(cpp, words), false);
}

TEST_F(FairJudge, NodeNeedsNoEncodingForAComment) {
  const std::string source = read_file(source_path("tests/programs/as_saved/dev_stdin.js"));
  expect_accepted(judge({{"home/a.js", "// \xB9\xEC\n" + source}}, "a.js"), true);
  const std::vector<NamedFile> compares{
      {"home/a.js", "if ('\xB5\xBF' == '\xBC\xAD') throw 1;\n" + source}};
  expect_no_verdict(judge(compares, "a.js"), "--encoding");
  expect_accepted(judge(compares, "a.js --encoding cp949"), true);
}

TEST_F(FairJudge, AJavaClassKeepsItsNameInAnyLocale) {
  const std::string source = read_file(source_path("tests/programs/as_saved/saved_as_cp949.java"));
  expect_accepted(judge({{"home/a.java", source}}, "a.java --encoding cp949", "LC_ALL=C"), false);
}

TEST_F(FairJudge, ABrokenCompilerGivesNoVerdict) {
  const std::vector<NamedFile> files{{"home/main.cpp", solution("main.cpp")},
                                     {"home/g++", "#!/bin/sh\necho no licence >&2; exit 1\n"}};
  expect_no_verdict(judge(files, "main.cpp", "chmod +x g++; PATH=$PWD:$PATH"), "no licence");
}

TEST_F(FairJudge, ARuntimeThatHangsGivesNoVerdict) {
  const std::vector<NamedFile> files{
      {"home/main.js", ""}, {"home/node", "#!/bin/sh\n[ \"$1\" = --check ] || sleep 1000\n"}};
  expect_no_verdict(judge(files, "main.js --time-limit 0.1", "chmod +x node; PATH=$PWD:$PATH"),
                    "even an empty JavaScript program");
}

TEST_F(FairJudge, ASmallStackGivesNoVerdict) {
  const std::vector<NamedFile> files{
      {"home/main.c",
       "#include <stdio.h>\nint main(void) { char a[30000000]; return !fgets(a, 9, stdin); }"}};
  expect_no_verdict(judge(files, "main.c", "ulimit -s 8192;"), "ulimit -Hs");
}

#ifndef CAROM_ADDRESS_SANITIZER  // which cannot start under such limits
TEST_F(FairJudge, TooLittleAddressSpaceGivesNoVerdict) {
  const std::vector<NamedFile> files{
      {"home/main.cpp", solution("main.cpp")},
      {"home/Main.java", solution("Main.java")},
      {"home/all.cpp", "#include <regex>\nstd::regex a(\"a\");\nint main() {}"},
      {"home/large.c", "char a[400000000];\nint main(int n, char** v) { return a[n]++; }"}};
  expect_no_verdict(judge(files, "main.cpp --sanitize", "ulimit -v 2000000;"), "no verdict");
  expect_no_verdict(judge(files, "Main.java", "ulimit -v 500000;"), "no verdict");
  expect_no_verdict(judge(files, "all.cpp", "ulimit -v 150000;"), "no verdict");
  expect_no_verdict(judge(files, "large.c --threads 1", "ulimit -v 300000;"), "ulimit -v");
}
#endif

}  // namespace
}  // namespace carom::test
