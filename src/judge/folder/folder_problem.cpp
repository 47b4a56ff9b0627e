#include "judge/folder/folder_problem.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "judge/text_edits.hpp"

namespace carom {

FolderProblem::FolderProblem(const std::filesystem::path& folder,
                             std::vector<std::filesystem::path> include_folders,
                             const TestOrder& order)
    : Problem({}),
      layout_(read_layout(folder)),
      jury_(layout_, std::move(include_folders), order.threads),
      made_(make_tests(layout_, jury_, order)) {
  for (const judge::Test& test : made_.tests) given_inputs_.insert(hash_of(test.input));
  set_limits();
}

// The stated limits are for another machine. They grow until the reference has room on this one.
void FolderProblem::set_limits() {
  constexpr double kWithoutAReference = 10;
  const FolderProgram* const reference = jury_.reference();
  const double derived =
      reference == nullptr ? kWithoutAReference : layout_.time_multiplier * made_.reference_seconds;
  limits_ = {std::max(1, static_cast<int>(std::ceil(layout_.seconds.value_or(derived)))),
             layout_.megabytes};
  if (reference == nullptr) return;
  const ContestLimits stated = limits_;
  const Allowance allowance = reference->allowance();
  const auto megabytes = static_cast<int>(made_.reference_bytes >> 20) * 9 / 8;
  while (allowance.applied_to(limits_).seconds < 2 * made_.reference_seconds) ++limits_.seconds;
  while (allowance.applied_to(limits_).megabytes + allowance.runtime_megabytes < megabytes)
    ++limits_.megabytes;
  if (limits_.seconds == stated.seconds && limits_.megabytes == stated.megabytes) return;
  made_.warnings.emplace_back(
      "{} comes near the limits here, so they are raised to {} s and {} MiB", reference->name(),
      limits_.seconds, limits_.megabytes);
}

std::size_t FolderProblem::most_output_bytes() const {
  std::size_t longest = 0;
  for (const judge::Test& test : made_.tests) longest = std::max(longest, test.expected.size());
  // Another right answer may be far longer than the reference's.
  return (layout_.checker ? 32 : 1) * judge::kMostOutputBytes + 2 * longest;
}

const std::vector<std::string>& FolderProblem::flags_for(const std::string& input) const {
  static const std::vector<std::string> kNone;
  const auto own = made_.checker_flags.find(input);
  if (own != made_.checker_flags.end()) return own->second;
  const bool is_made_up = !given_inputs_.contains(hash_of(input));
  return is_made_up && !layout_.fixed_tests.empty() ? layout_.fixed_tests.back().checker_flags
                                                    : kNone;
}

std::optional<std::string> FolderProblem::reference_answer(std::string_view input) const {
  const FolderProgram* const reference = jury_.reference();
  if (reference == nullptr || jury_.objection_to(input)) return std::nullopt;
  // A smaller input may be a harder one.
  const ProcessResult result = reference->run({}, input, 2 * made_.reference_seconds + 0.1);
  if (!result.succeeded()) return std::nullopt;
  const judge::Test test{std::string(input), result.out};
  try {
    if (layout_.checker && !jury_.accepts(test, result.out, flags_for(test.input)))
      return std::nullopt;
  } catch (const FolderFault&) {
    return std::nullopt;
  }
  return result.out;
}

bool FolderProblem::accepts(const judge::Test& test, std::string_view output) const {
  if (output == test.expected) return true;
  try {
    return jury_.accepts(test, output, flags_for(test.input));
  } catch (const FolderFault&) {
    // A made-up input on which the checker breaks is merely no counterexample.
    if (given_inputs_.contains(hash_of(test.input))) throw;
    return true;
  }
}

judge::Problem::Candidates FolderProblem::simpler(std::string_view input) const {
  const auto& fixed = layout_.fixed_tests;
  const bool has_one_checking = std::ranges::all_of(fixed, [&](const FixedTest& test) {
    return test.checker_flags == fixed.back().checker_flags;
  });
  if (layout_.validators.empty() || jury_.reference() == nullptr || !has_one_checking) return {};
  return judge::simpler_texts(input);
}

judge::Test FolderProblem::own_test(std::string input) {
  const FolderProgram* const reference = jury_.reference();
  if (reference == nullptr) throw Failure("the problem has no solution that carom can run on it");
  // What is typed or pasted has white space that a validator is strict about.
  if (input.find('\n') == std::string::npos) std::ranges::replace(input, '\r', '\n');
  const std::string pasted = tidy_text(std::move(input));
  input.clear();
  for (const std::string_view line : judge::output_lines(pasted)) (input += line) += '\n';
  if (const auto objection = jury_.objection_to(input)) {
    if (jury_.objection_to(pasted)) throw Failure(*objection);
    input = pasted;
  }
  ProcessResult result = reference->run({}, input, seconds_for_reference(layout_));
  if (!result.succeeded()) throw Failure(reference->describe_end(result));
  const std::vector<std::string> flags = flags_for(input);
  made_.checker_flags.emplace(input, flags);
  given_inputs_.insert(hash_of(input));
  return {std::move(input), std::move(result.out)};
}

std::optional<Message> FolderProblem::doubt_about(const judge::Counterexample& found) const {
  using judge::Verdict;
  const Verdict verdict = found.run.verdict;
  if (verdict == Verdict::kWrongAnswer && layout_.has_several_answers && !layout_.checker &&
      !found.diagnosis)
    return "it has several right answers, and no checker to tell whether this is one";
  // A package's own answers stand, whatever another solution prints.
  if (layout_.is_kattis && given_inputs_.contains(hash_of(found.test.input))) return std::nullopt;
  for (const Jury::ProgramPtr& other : jury_.second_opinions()) {
    const ContestLimits allowed = other->allowance().applied_to(limits_);
    const ProcessResult result = other->run({}, found.test.input, allowed.seconds);
    if (result.succeeded() && !accepts(found.test, result.out)) {
      return Message("on {}, {} and {} disagree", found.test.purpose, jury_.reference()->name(),
                     other->name());
    }
    const bool is_slow =
        result.end == ProcessEnd::kCpuLimit || result.end == ProcessEnd::kWallLimit;
    if (!result.succeeded() && verdict == (is_slow ? Verdict::kTimeLimit : Verdict::kRuntimeError))
      return Message("on {}, {}", found.test.purpose, other->describe_end(result));
  }
  return std::nullopt;
}

}  // namespace carom
