#include "service/judging.hpp"

#include "api/translation.hpp"
#include "output/report/judgement.hpp"

namespace carom {
namespace {

judge::Run run_of(ProgramRun run) {
  judge::Run judged{
      .out = std::move(run.output), .err = std::move(run.error), .seconds = run.seconds};
  if (run.was_too_slow) {
    judged.verdict = judge::Verdict::kTimeLimit;
  } else if (!judged.err.empty()) {
    judged.verdict = judge::Verdict::kRuntimeError;
    judged.reason = "it ended with an error";
  } else if (judged.out.size() > judge::kMostOutputBytes) {
    judged.verdict = judge::Verdict::kOutputLimit;
  }
  return judged;
}

}  // namespace

JudgeVerdict judge_function(
    std::string_view problem,
    const std::function<ProgramRun(std::string_view input, double seconds)>& program,
    const JudgeOptions& options) {
  const Locale locale = locale_of(options.language);
  const Selection selection = required_selection(problem, locale);
  const ProblemPtr judged = selection.kind->for_judge(selection.problem);
  const double seconds = judged->limits().seconds * options.slowness;
  Judging judging(judged, {.seconds = seconds,
                           .seed = options.seed,
                           .count = options.count,
                           .most_input_bytes = std::numeric_limits<std::size_t>::max()});
  while (const std::optional<judge::Job>& job = judging.job())
    judging.finish(run_of(program(job->input, job->seconds)));
  const JudgeReport report{*judged, judging.take_judgement().value(), seconds, 0, locale};
  return {report.judgement.verdict == judge::Verdict::kAccepted,
          judgement_text(report, {.locale = locale}), judgement_json(report)};
}

}  // namespace carom
