#include "console.hpp"
#include "input.hpp"
#include "judge/plan.hpp"
#include "platform/failure.hpp"
#include "platform/interrupt.hpp"
#include "puzzle/case.hpp"
#include "search.hpp"
#include "service/making.hpp"
#include "text/strings.hpp"

namespace carom::cli {
namespace {

void print_tests(const Options& options) {
  const ProblemPtr held = require_problem(options.operands.front());
  const BuiltInProblem& problem = *held;
  judge::Plan plan(problem, options.seed);
  for (unsigned i = 0; i < options.count.value_or(1); ++i) {
    stop_if_interrupted();
    const judge::Test test = plan.generate();
    if (options.format != OutputFormat::kJson) {
      print(test.input);
      continue;
    }
    for (const InstancePtr& puzzle : problem.puzzles_in(test))
      print(Case{.puzzle = problem.puzzle().name, .instance = puzzle}.json() + '\n');
  }
}

bool has_input(const Options& options) {
  return options.operands.size() > 1 || options.example;
}

// The settings are the design's, so the input is read without them.
std::optional<Case> read_given(Options options) {
  options.settings.clear();
  options.format = OutputFormat::kText;
  return Input(options).only_case("a design takes one");
}

Budget::Limits design_limits(const Options& options) {
  constexpr double kSecondsForEach = 60;
  Budget::Limits limits = search_limits(options);
  limits.seconds = options.time_limit.value_or(kSecondsForEach);
  return limits;
}

void print_design(const Options& options, const Case& puzzle) {
  const auto contest = puzzle.instance->contest_input();
  if (options.format == OutputFormat::kContest && !contest) cannot_hold("this puzzle");
  print(options.format == OutputFormat::kContest ? *contest : puzzle.json() + '\n');
  flush_output();
}

Exit print_designs(const Options& options, Range optima, const InstancePtr& given) {
  const PuzzleKind& kind = *require_puzzle(options.operands.front()).kind;
  const unsigned of_each = options.count.value_or(1);
  const std::int64_t wanted = of_each * (optima.max - optima.min + 1);
  Designer designer(kind, {options.unique, options.settings, given}, options.seed);
  Budget::Limits limits = design_limits(options);
  limits.on_progress = [&](const Budget& budget) {
    show_progress({"designing puzzle {} of {} ({} s)", designer.count() + 1, wanted,
                   static_cast<int>(budget.seconds())});
  };
  try {
    for (std::int64_t made = 0; made < wanted; ++made)
      print_design(options, designer.next(static_cast<int>(optima.min + made / of_each), limits));
  } catch (const Stopped& stopped) {
    if (stopped.reason() != StopReason::kTime) throw;
    print_error(
        {"gave up on puzzle {} of {} after {} s; try another --seed or a longer "
         "--time-limit",
         designer.count() + 1, wanted, seconds_text(limits.seconds.value())});
    // Not among the results, where it would pass for what was ordered.
    if (const std::optional<Case> nearest = designer.nearest()) {
      print_to_error_stream(Message("The nearest that was found:").text(language()) + '\n' +
                            nearest->json() + '\n');
    }
    return Exit::kGaveUp;
  }
  return Exit::kAnswered;
}

Exit print_permutations(const Options& options, const Case& given) {
  Budget::Limits limits = design_limits(options);
  limits.on_progress = nullptr;
  Budget budget(limits);
  unsigned found = 0;
  const auto print_one = [&](InstancePtr puzzle) {
    print_design(options, {.puzzle = given.puzzle, .instance = std::move(puzzle)});
    return ++found != options.count;
  };
  require_puzzle(options.operands.front())
      .kind->permute(*with_settings(given.instance, options.settings), print_one, budget);
  if (found == 0) print_warning("no order or colouring of these pairs has just one solution");
  return Exit::kAnswered;
}

void refuse_idle_generate_options(const Options& options) {
  if (options.encoding && !has_input(options) && !options.permute)
    throw Failure("--encoding is for a file or standard input");
  if (options.optima || options.permute) return;
  const auto refuse = [](const std::string& option) {
    throw Failure({"{} does nothing without {}", option, "--moves"});
  };
  if (has_input(options)) refuse("INPUT");
  if (!options.settings.empty()) refuse(options.settings.begin()->first);
  if (options.time_limit) refuse("--time-limit");
  if (options.memory) refuse("--memory");
}

}  // namespace

Exit run_generate(const Options& options) {
  refuse_idle_generate_options(options);
  if (!has_input(options) && !options.permute) {
    if (options.optima) return print_designs(options, *options.optima, nullptr);
    print_tests(options);
    return Exit::kAnswered;
  }
  const std::optional<Case> given = read_given(options);
  if (!given) return Exit::kBadInput;
  return options.optima ? print_designs(options, *options.optima, given->instance)
                        : print_permutations(options, *given);
}

}  // namespace carom::cli
