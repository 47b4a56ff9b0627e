// The judge's own logic, on programs that are functions.

#include <numeric>

#include <gmock/gmock.h>

#include "judge/on_threads.hpp"
#include "judge/plan.hpp"
#include "puzzle/kit/built_in_problem.hpp"
#include "service/catalog.hpp"
#include "service/examples.hpp"
#include "service/judging.hpp"
#include "support/puzzles.hpp"
#include "text/strings.hpp"

namespace carom::judge {
namespace {

// They are kept, so that a test can hold a reference.
const BuiltInProblem& problem_of(std::string_view name) {
  static std::vector<ProblemPtr> kept;
  return *kept.emplace_back(find_puzzle(name)->kind->for_judge(find_puzzle(name)->problem));
}

// A right program, but for what `tamper` does to each run.
template <class Tamper>
Judgement judged(std::string_view name, Tamper tamper, const Settings& settings = {}) {
  const Problem& problem = problem_of(name);
  return judge_program(problem, settings, [&](const Job& job) {
    Run run{.out = problem.reference_answer(job.input).value()};
    tamper(job.input, run);
    if (run.seconds > job.seconds) run.verdict = Verdict::kTimeLimit;
    return run;
  });
}

// Not one of carom's puzzles: the sum of some digits.
class DigitSum final : public Problem {
 public:
  DigitSum() : Problem({.tests = 30}) {}

  std::optional<std::string> reference_answer(std::string_view input) const override {
    if (input.empty()) return std::nullopt;
    return std::to_string(std::accumulate(input.begin(), input.end(), 0) - '0' * input.size());
  }
  std::string random_input(Random& random) const override { return std::to_string(random.next()); }
  Candidates simpler(std::string_view input) const override {
    Candidates shorter;
    for (std::size_t at = 0; at < input.size(); ++at)
      shorter.emplace_back([at, text = std::string(input)]() mutable { return text.erase(at, 1); });
    return shorter;
  }
};

TEST(Judge, TakesAnyProblemAndResultsThatArriveLaterInAnyOrder) {
  const DigitSum problem;
  const Settings settings{.at_once = 3};
  RunQueue queue(problem);
  Task<Judgement> judging = start_judging(problem, settings, queue);
  int rounds = 0;
  for (; !judging.is_done(); ++rounds) {
    std::vector<Job> started;
    while (started.size() < settings.at_once) {
      const std::optional<Job> job = queue.next_job();
      if (!job) break;
      started.insert(started.begin(), *job);
    }
    ASSERT_FALSE(started.empty());
    for (const Job& job : started) {
      const bool has_a_seven = job.input.find('7') != std::string_view::npos;
      queue.finish(job, {.out = has_a_seven ? "0" : problem.reference_answer(job.input).value()});
    }
  }
  EXPECT_GT(rounds, 3);
  EXPECT_EQ(judging.result().counterexample.value().test.input, "7");
}

class CoinToss final : public Problem {
 public:
  CoinToss() : Problem({}) {}

  std::optional<std::string> reference_answer(std::string_view input) const override {
    return std::string(input);
  }
  std::string random_input(Random& random) const override { return random.percent(50) ? "0" : "1"; }
};

TEST(Judge, RepeatsInputsWhereAProblemHasFew) {
  EXPECT_EQ(Plan(CoinToss(), 1).tests(7, true).size(), 7);
}

TEST(Judge, TakesALineBreakForASpace) {
  EXPECT_TRUE(are_same_outputs("2\n1\n7\n", "2 1 \r\n7"));
  EXPECT_FALSE(are_same_outputs("2\n1\n7\n", "21\n7\n"));
  EXPECT_FALSE(are_same_outputs(" *\n**\n", "*\n**\n"));
}

TEST(Judge, IgnoresWhiteSpaceAtTheEndsOfLinesOnly) {
  const Problem& pegs = problem_of("pegs");
  const judge::Test test{"", "1 2\n3 0\n"};
  EXPECT_TRUE(pegs.accepts(test, "1 2 \t\r\n3 0\r\n\r\n"));
  EXPECT_TRUE(pegs.accepts(test, "1 2\n3 0"));
  for (const char* wrong : {"1 23 0\n", "1 2\n\n3 0\n", "1 2\n", "1 2\n3 0\n0\n", "1\n3\n", ""})
    EXPECT_FALSE(pegs.accepts(test, wrong)) << wrong;
}

TEST(Judge, TakesAnyShortestSequenceFor15644) {
  const Problem& tilt = problem_of("15644");
  const judge::Test test = tilt.test_for("4 6\n######\n#R.#B#\n#.O#.#\n######\n").value();
  EXPECT_TRUE(tilt.accepts(test, "2\nRD\n") && tilt.accepts(test, "2 \r\nDR \r\n"));
  for (const char* wrong : {"2\nDD\n", "2\n", "3\nURD\n", "2\nRDL\n", "2\nR D\n", "2\nrd\n"})
    EXPECT_FALSE(tilt.accepts(test, wrong)) << wrong;
}

TEST(Judge, KeepsEachProblemsOwnPromises) {
  const std::string upper_arm_lands =
      test::read_one("", find_example("ledge").value().text).instance->contest_input().value();
  EXPECT_TRUE(problem_of("18500").test_for(upper_arm_lands));
  EXPECT_FALSE(problem_of("2933").test_for(upper_arm_lands));
  EXPECT_FALSE(problem_of("18500").test_for("2 1\nx\n.\n1\n1\n")) << "a mineral floats";
  EXPECT_FALSE(problem_of("18500").test_for("3 2\nx.\nxx\nx.\n1\n2\n")) << "two clusters fall";
  EXPECT_FALSE(problem_of("trucks").test_for("1 1 9\n1\n"));
}

TEST(Judge, ShrinksToTheSmallestInputThatFailsInTheSameWay) {
  const Judgement judgement = judged("trucks", [](std::string_view input, judge::Run& run) {
    const int trucks = parse_integer<int>(split_once(input, ' ').first).value();
    if (trucks >= 600) run.out = "0";
    if (trucks > 500 && trucks < 600) run.verdict = Verdict::kRuntimeError;
  });
  EXPECT_EQ(judgement.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(judgement.counterexample.value().test.input,
            "600 1 10\n" + number_line(std::vector<std::int64_t>(600, 1)));
}

TEST(Judge, NotesTheNeedForFilesThoughReadingNothingGivesARightAnswer) {
  const Problem& problem = problem_of("puyo");
  const std::string first = Plan(problem, 1).tests(20, true).front().expected;
  const auto run = [&](const Job& job) {
    return judge::Run{.out = job.files == Files::kLent ? problem.reference_answer(job.input).value()
                                                       : first};
  };
  EXPECT_TRUE(judge_program(problem, {.seed = 1, .count = 20}, run).needs_lent_files);
}

TEST(Judge, ATestThatCannotRunNeitherConvictsNorAcquits) {
  const auto cannot_run_long = [](std::string_view input, judge::Run& run) {
    if (input.size() > 30) run = {.verdict = Verdict::kNoVerdict};
  };
  const Judgement open = judged("trucks", cannot_run_long, {.count = 100});
  EXPECT_EQ(open.verdict, Verdict::kNoVerdict);
  EXPECT_EQ(open.tests, 100);
  EXPECT_THAT(open.tests_without_verdict, testing::AllOf(testing::Gt(5), testing::Lt(95)));
  EXPECT_LT(open.counterexample.value().test.input.size(), 40);

  const Judgement wrong = judged("trucks", [&](std::string_view input, judge::Run& run) {
    if (hash_of(input) % 40 == 0) run.out += "0";
    cannot_run_long(input, run);
  });
  EXPECT_EQ(wrong.verdict, Verdict::kWrongAnswer);
}

TEST(Judging, GivesTheFirstFailureBeforeItIsShrunk) {
  Judging judging(find_puzzle("trucks")->kind->for_judge(13335), {});
  std::vector<std::string> shown;
  while (const std::optional<Job>& job = judging.job()) {
    const bool has_many = job->input.size() > 200;
    judging.finish(
        {.out = has_many ? "0" : judging.problem().reference_answer(job->input).value()});
    if (const auto found = judging.take_judgement())
      shown.push_back(found->counterexample.value().test.input);
  }
  ASSERT_EQ(shown.size(), 2);
  EXPECT_GT(shown[0].size(), shown[1].size());
}

TEST(Judge, RunsAgainBeforeATimeVerdict) {
  int runs = 0;
  EXPECT_EQ(judged("trucks",
                   [&](std::string_view, judge::Run& run) { run.seconds = ++runs == 3 ? 5 : 0; })
                .verdict,
            Verdict::kAccepted);
  EXPECT_EQ(judged("trucks", [](std::string_view, judge::Run& run) { run.seconds = 1.2; }).verdict,
            Verdict::kTimeLimit);
}

TEST(Judge, AShortFirstTryConvictsNoOne) {
  const auto verdict_after = [](double seconds) {
    return judged("trucks", [=](std::string_view, judge::Run& run) { run.seconds = seconds; },
                  {.seconds = 4, .seconds_at_first = 1, .count = 10})
        .verdict;
  };
  EXPECT_EQ(verdict_after(3.9), Verdict::kAccepted);
  EXPECT_EQ(verdict_after(4.1), Verdict::kTimeLimit);
}

TEST(Judge, ForgivesASlowWorstCaseUnlessThoroughButNeverAWrongOne) {
  const auto is_worst = [](std::string_view input) {
    return input.starts_with("500 500\n999 999");
  };
  const auto slow = [&](std::string_view input, judge::Run& run) {
    run.seconds = is_worst(input) ? 100 : 0;
  };
  const Judgement lenient = judged("tetromino", slow, {.count = 40});
  EXPECT_EQ(lenient.verdict, Verdict::kAccepted);
  EXPECT_EQ(lenient.slow_worst_cases.size(), 1);
  EXPECT_EQ(judged("tetromino", slow, {.count = 40, .thorough = true, .shrinks = false}).verdict,
            Verdict::kTimeLimit);
  const auto wrong = [&](std::string_view input, judge::Run& run) {
    run.out += is_worst(input) ? "0" : "";
  };
  EXPECT_EQ(judged("tetromino", wrong, {.count = 40, .shrinks = false}).verdict,
            Verdict::kWrongAnswer);
}

TEST(Judge, RunsAsManyTestsAsAskedAndTheSameOnAnyThreads) {
  EXPECT_EQ(judged("trucks", [](std::string_view, judge::Run&) {}, {.count = 901}).tests, 901);
  const auto rarely_wrong = [](std::string_view input, judge::Run& run) {
    run.out += hash_of(input) % 40 == 0 ? "0" : "";
  };
  const Judgement one = judged("snake", rarely_wrong, {.at_once = 1, .shrinks = false});
  const Judgement many = judged("snake", rarely_wrong, {.at_once = 5, .shrinks = false});
  EXPECT_EQ(one.tests, many.tests);
  EXPECT_EQ(one.counterexample.value().test.input, many.counterexample.value().test.input);
}

}  // namespace
}  // namespace carom::judge
