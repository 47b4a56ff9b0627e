#include "judging_desk.hpp"

#include "console.hpp"
#include "input.hpp"
#include "input/encoding.hpp"
#include "judge/on_threads.hpp"
#include "judge/toolchain/sanitizers.hpp"
#include "platform/machine.hpp"
#include "puzzle/solve.hpp"
#include "saved_failures.hpp"
#include "service/catalog.hpp"
#include "text/strings.hpp"

namespace carom::cli {
namespace {

unsigned threads_for_judging(const Options& options) {
  constexpr unsigned kMostThreadsUnasked = 8;  // each may run a program that takes all its memory
  return options.threads.value_or(std::min(usable_cores(), kMostThreadsUnasked));
}

// A puzzle's name wins, since learners name their own folders after it. "./3190" is the folder.
bool names_a_folder(const std::string& operand) {
  std::error_code ignored;
  if (find_puzzle(operand)) return false;
  if (std::filesystem::is_directory(operand, ignored)) return true;
  if (operand.find_first_of("./") == std::string::npos) return false;
  throw Failure({"{} is neither a puzzle of `carom list` nor a folder", excerpt(operand)});
}

std::shared_ptr<FolderProblem> open_folder(const Options& options, unsigned threads) {
  std::vector<std::filesystem::path> includes;
  for (const std::string& folder : options.include_folders) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored))
      throw Failure({"expected a folder after --include, found {}", excerpt(folder)});
    includes.push_back(std::filesystem::absolute(folder));
  }
  show_progress("building the problem's programs, which run with your rights");
  auto folder = std::make_shared<FolderProblem>(
      options.operands.front(), std::move(includes),
      TestOrder{options.seed, options.count, options.thorough, threads, show_judging});
  for (const Message& warning : folder->warnings()) print_warning(warning);
  return folder;
}

// A right program need not pass an input that breaks a limit or a promise.
judge::Test test_of_case(const BuiltInProblem& problem, const Case& read) {
  if (read.error) throw Failure(read.error->located());
  const std::optional<std::string> text =
      read.puzzle == problem.puzzle().name ? read.instance->contest_input() : std::nullopt;
  if (auto test = text ? problem.test_for(*text) : std::nullopt) return std::move(*test);
  if (!read.warnings.empty()) throw Failure(read.warnings.back().located());
  const std::vector<Message> in_play =
      text ? solve(*read.instance).warnings : std::vector<Message>();
  throw Failure(in_play.empty() ? "this is not a legal input of the problem" : in_play.front());
}

// After a pass, or a wrong answer or crash that no known mistake explains.
bool is_worth_sanitizing(const judge::Judgement& judgement) {
  using judge::Verdict;
  const auto& found = judgement.counterexample;
  if (!found) return judgement.verdict == Verdict::kAccepted;
  return found->was_diagnosed && !found->diagnosis &&
         (judgement.verdict == Verdict::kWrongAnswer ||
          judgement.verdict == Verdict::kRuntimeError);
}

}  // namespace

void show_judging(const Message& doing, std::size_t done, std::size_t all) {
  constexpr int kBarWidth = 24;
  if (all == 0) return show_progress(doing);
  show_progress(
      {"{} {} {}/{}", doing,
       progress_bar(static_cast<std::int64_t>(done), static_cast<std::int64_t>(all), kBarWidth),
       done, all});
}

JudgingDesk::JudgingDesk(const Options& options)
    : options_(options), threads_(threads_for_judging(options)), free_cores_(threads_) {
  if (names_a_folder(options.operands.front())) {
    folder_ = open_folder(options, threads_);
    problem_ = folder_.get();
  } else {
    built_in_ = require_problem(options.operands.front());
    problem_ = built_in_.get();
    if (!options.include_folders.empty()) throw Failure("--include is for a problem's folder");
  }
  for (const std::string& file : options.own_inputs) add_own_tests(file);
}

void JudgingDesk::add_own_tests(const std::string& file) {
  std::string text = read_file(file, kMaxInputBytes);
  const Message name = file == "-" ? "standard input" : Message::verbatim(file);
  if (options_.encoding && first_non_utf8(text)) text = to_utf8(text, *options_.encoding);
  const auto add = [&](judge::Test test) {
    test.purpose = name;
    own_tests_.push_back(std::move(test));
  };
  try {
    if (folder_ && first_non_utf8(text))
      throw Failure("the text is not UTF-8; say what it was saved as, with --encoding");
    if (folder_) return add(folder_->own_test(std::move(text)));
    // Boards that stand in one input must reach the program in one.
    if (auto whole = built_in_->test_as_saved(text)) return add(std::move(*whole));
    CaseReader reader(text, require_puzzle(options_.operands.front()));
    while (const std::optional<Case> read = reader.next()) add(test_of_case(*built_in_, *read));
  } catch (const Failure& failure) {
    throw Failure({"{} cannot be a test: {}", name, failure.message()});
  }
}

judge::Settings JudgingDesk::settings(unsigned at_once) const {
  return {.at_once = at_once,
          .seed = options_.seed,
          .count = options_.count,
          .own = own_tests_,
          .thorough = options_.thorough,
          .shrinks = !options_.no_shrink,
          .diagnoses = !options_.no_hint};
}

Program::Limits JudgingDesk::limits() const {
  return {problem_->limits(), options_.time_limit, options_.memory,
          folder_ ? folder_->most_output_bytes() : judge::kMostOutputBytes};
}

judge::Run JudgingDesk::run_in_turn(Program& program, const judge::Job& job) {
  free_cores_.acquire();
  const std::unique_ptr<std::counting_semaphore<>, void (*)(std::counting_semaphore<>*)> turn(
      &free_cores_, [](std::counting_semaphore<>* cores) { cores->release(); });
  return program.run(job.input, job.seconds, job.files);
}

JudgeReport JudgingDesk::judge_built(Program& program, judge::Settings settings) {
  JudgeReport report{*problem_, {}, program.seconds(), program.bytes(), language()};
  judge::Judgement& judgement = report.judgement;
  if (const auto complaints = program.compile_error()) {
    judgement = {.verdict = judge::Verdict::kCompileError, .compiler_output = *complaints};
    return report;
  }
  settings.seconds = program.seconds();
  judgement = judge::judge_program(
      *problem_, settings, [&](const judge::Job& job) { return run_in_turn(program, job); });
  if (!judgement.counterexample) return report;
  const judge::Counterexample& found = *judgement.counterexample;
  program.require_faithful_build();
  const std::optional<Message> doubt = folder_ ? folder_->doubt_about(found) : std::nullopt;
  if (!doubt) return report;
  // A validator may let through what the problem rules out, so shrinking may be to blame.
  if (!std::exchange(settings.shrinks, false))
    throw Failure({"there is no verdict, since the problem's folder is at fault: {}", *doubt});
  return judge_built(program, settings);
}

JudgeReport JudgingDesk::judge_source(const std::string& file, const judge::Settings& settings,
                                      bool is_alone) {
  const Dialect dialect = folder_ ? folder_->layout().dialect_of(file) : Dialect();
  const Toolchain& toolchain = language_of_source(file, options_.pypy || dialect.is_pypy);
  if (is_alone && options_.pypy && std::string_view(toolchain.name) != "PyPy")
    throw Failure({"--pypy is for Python, not {}", toolchain.name});
  BuildOptions build{options_.sanitize, options_.standard ? options_.standard : dialect.standard};
  // In a class, an option is for those files that it suits.
  if (!is_alone && !toolchain.takes_build_options) build = {};
  if (!is_alone && options_.standard &&
      (options_.standard->find('+') == std::string::npos) !=
          (std::string_view(toolchain.name) == "C"))
    build.standard = dialect.standard;
  const Source source = Source::read(file, options_.encoding);
  Program program(toolchain, source, limits(), build);
  if (is_alone && program.compile_error() && !program.caveat().empty())
    print_warning(program.caveat());
  JudgeReport report = judge_built(program, settings);
  if (is_worth_sanitizing(report.judgement) && toolchain.takes_build_options &&
      !options_.sanitize && !options_.no_sanitize) {
    judge::Settings again = settings;
    if (const auto& found = report.judgement.counterexample) again.own = {found->test};
    report.judgement.undefined_behaviour = find_undefined_behaviour(
        *problem_, again, source, limits(), build,
        [this](Program& sanitized, const judge::Job& job) { return run_in_turn(sanitized, job); });
  }
  return report;
}

JudgeReport JudgingDesk::judge_alone(const std::optional<std::string>& source) {
  const bool keeps_failures = built_in_ && !options_.no_save;
  judge::Settings alone = settings(threads_);
  alone.on_progress = show_judging;
  if (keeps_failures) alone.first = saved_failures(*built_in_);
  show_progress("compiling");
  std::optional<Program> command;
  if (!source) command.emplace(options_.program, limits());
  JudgeReport report = source ? judge_source(*source, alone, /*is_alone=*/true)
                              : judge_built(command.value(), alone);
  if (const auto& found = report.judgement.counterexample; found && keeps_failures)
    report.saved_as = save_failure(*built_in_, found->test);
  return report;
}

JudgeReport JudgingDesk::judge_in_class(const std::string& source, unsigned at_once) {
  return judge_source(source, settings(at_once), /*is_alone=*/false);
}

}  // namespace carom::cli
