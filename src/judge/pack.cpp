#include "judge/pack.hpp"

#include <fmt/format.h>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "judge/statement.hpp"

namespace carom::judge {
namespace {

std::string puzzle_file(const Subject& subject, const std::string& name) {
  return std::string(embedded_file(fmt::format("src/puzzles/{}/{}", subject.info().name, name)));
}

std::string output_checker(const Subject& subject) {
  return puzzle_file(subject, fmt::format("check_{}.py", subject.problem()));
}

std::string input_validator(const Subject& subject) {
  std::string own = puzzle_file(subject, "validate.py");
  const std::size_t import = own.find("from strict_input import");
  own.erase(import, own.find('\n', import) - import);
  return fmt::format("#!/usr/bin/env python3\n{}\n\n{}\n\nrun(validate, {})\n",
                     embedded_file("src/judge/strict_input.py"), own, subject.problem());
}

// A solution that serves several problems names the first, once.
std::string accepted_solution(const Subject& subject) {
  std::string source(
      embedded_file(fmt::format("examples/solutions/{}/main.cpp", subject.info().name)));
  const std::string first = std::to_string(subject.info().problems.front().number);
  if (const std::size_t at = source.find(first); at != std::string::npos)
    source.replace(at, first.size(), std::to_string(subject.problem()));
  return source;
}

std::string test_name(std::size_t index, std::size_t count) {
  return fmt::format("{:0{}}", index + 1, std::max<std::size_t>(3, std::to_string(count).size()));
}

void add_test(std::vector<NamedFile>& files, const std::string& stem, const Test& test) {
  files.push_back({stem + ".in", test.input});
  files.push_back({stem + ".ans", test.expected});
}

NamedFile list_of(const std::vector<Test>& tests) {
  NamedFile list{"tests.txt"};
  for (std::size_t i = 0; i < tests.size(); ++i)
    list.content += test_name(i, tests.size()) + "  " + tests[i].purpose.english() + '\n';
  return list;
}

}  // namespace

std::vector<NamedFile> plain_pack(const Subject& subject, const std::vector<Test>& tests) {
  std::vector<NamedFile> files{list_of(tests), {"statement.md", statement_markdown(subject)}};
  for (std::size_t i = 0; i < tests.size(); ++i)
    add_test(files, test_name(i, tests.size()), tests[i]);
  if (subject.examiner().info().only_first_line_is_fixed)
    files.push_back({"check.py", output_checker(subject)});
  return files;
}

std::vector<NamedFile> kattis_pack(const Subject& subject, const Test& sample,
                                   const std::vector<Test>& tests) {
  const ExamInfo& exam = subject.examiner().info();
  std::vector<NamedFile> files{
      {"problem.yaml",
       fmt::format("name: {}\nsource: carom, after problem {} of Baekjoon Online Judge\nlicense: "
                   "permission\n"
                   "rights_owner: The carom authors\nlimits:\n  memory: {}\n{}\n",
                   subject.info().title, subject.problem(), exam.limits.megabytes,
                   exam.only_first_line_is_fixed ? "validation: custom"
                                                 : "validator_flags: case_sensitive")},
      {"problem_statement/problem.en.tex", statement_latex(subject)},
      {"input_validators/validate.py", input_validator(subject)},
      {"submissions/accepted/main.cpp", accepted_solution(subject)},
      // The format has no place for a time limit, and DOMjudge does not typeset LaTeX.
      {"domjudge-problem.ini", fmt::format("timelimit='{}'\n", exam.limits.seconds)},
      {"problem.txt", statement_markdown(subject)},
      list_of(tests)};
  if (exam.only_first_line_is_fixed)
    files.push_back({"output_validators/check/check.py", output_checker(subject)});
  add_test(files, "data/sample/1", sample);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string stem = "data/secret/" + test_name(i, tests.size());
    add_test(files, stem, tests[i]);
    files.push_back({stem + ".desc", tests[i].purpose.english() + '\n'});
  }
  return files;
}

}  // namespace carom::judge
