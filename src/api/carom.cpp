#include "carom/carom.hpp"

#include "output/report/result_json.hpp"
#include "output/terminal/text_board.hpp"
#include "service/convert.hpp"
#include "service/making.hpp"
#include "service/reading/case_reader.hpp"
#include "service/solving.hpp"
#include "text/strings.hpp"
#include "threads/parallel.hpp"

namespace carom {

struct Puzzle::Data {
  Case source;
  Locale locale;
};

namespace {

Locale locale_of(Language language) {
  return language == Language::kKorean ? Locale::kKorean : Locale::kEnglish;
}

// The engine's errors as the library's.
template <class Work>
auto with_input_errors(Locale locale, Work work) {
  try {
    return work();
  } catch (const BadInput& bad) {
    throw InputError(bad.remark().message.text(locale), 0, 0);
  } catch (const Stopped&) {
    throw GaveUp();
  }
}

Budget::Limits budget_of(const SearchLimits& limits) {
  constexpr unsigned kMostThreads = 256;  // each takes memory of its own
  Budget::Limits budget{.seconds = limits.seconds,
                        .cancel = limits.cancel,
                        .threads = std::clamp(limits.threads, 1U, kMostThreads),
                        .run_in_parallel = run_in_parallel};
  if (limits.memory_bytes) budget.memory_bytes = *limits.memory_bytes;
  return budget;
}

std::optional<Selection> selection_of(std::string_view kind, Locale locale) {
  const auto selection = find_puzzle(kind);
  if (!selection && !kind.empty()) throw InputError(unknown_puzzle(kind).text(locale), 0, 0);
  return selection;
}

Solution solution_of(const Case& puzzle, const Result& result) {
  Solution solution{.status = result.status,
                    .moves = result.moves,
                    .lower_bound = result.lower_bound,
                    .json = result_json(puzzle, result),
                    .count = result.solution_count ? result.solution_count->digits() : "",
                    .solutions = result.solutions};
  if (result.answer && std::holds_alternative<std::int64_t>(*result.answer))
    solution.answer = result.number();
  if (result.best) solution.best_found = result.best->moves;
  if (result.status != Status::kGaveUp)
    solution.contest_output = puzzle.instance->contest_output(result);
  return solution;
}

Review review_of(const Case& puzzle, const Verification& verification, Locale locale) {
  return {verification.verdict, verification.explanation.text(locale),
          verification_json(puzzle, verification)};
}

}  // namespace

Puzzle::Puzzle(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

std::vector<Puzzle> Puzzle::read(std::string_view text, std::string_view kind, Language language) {
  const Locale locale = locale_of(language);
  std::vector<Puzzle> puzzles;
  CaseReader reader(text, selection_of(kind, locale));
  while (std::optional<Case> next = reader.next()) {
    if (const auto& error = next->error)
      throw InputError(error->located().text(locale), error->position.line, error->position.column);
    puzzles.push_back(Puzzle({std::move(*next), locale}));
  }
  return puzzles;
}

Puzzle Puzzle::design(std::string_view kind, int moves, std::uint64_t seed,
                      const SearchLimits& limits, Language language) {
  const Locale locale = locale_of(language);
  return with_input_errors(locale, [&] {
    const auto selection = find_puzzle(kind);
    if (!selection) throw BadInput(0, unknown_puzzle(kind));
    return Puzzle({Designer(*selection->kind, {}, seed).next(moves, budget_of(limits)), locale});
  });
}

std::string Puzzle::name() const {
  return std::string(data_->source.puzzle);
}

std::string Puzzle::json() const {
  return data_->source.json();
}

std::vector<std::string> Puzzle::warnings() const {
  std::vector<std::string> texts;
  for (const Diagnostic& warning : data_->source.warnings)
    texts.push_back(warning.located().text(data_->locale));
  return texts;
}

Puzzle Puzzle::with(const std::map<std::string, std::string>& options) const {
  return with_input_errors(data_->locale, [&] {
    Data changed = *data_;
    changed.source.instance =
        with_settings(changed.source.instance, {options.begin(), options.end()});
    return Puzzle(std::move(changed));
  });
}

std::string Puzzle::convert(std::string_view format, const SearchLimits& limits) const {
  return with_input_errors(
      data_->locale, [&] { return carom::convert(data_->source, format, budget_of(limits)).text; });
}

Solution Puzzle::solve(const SearchLimits& limits) const {
  return solution_of(data_->source,
                     solve_case(data_->source, {.limits = budget_of(limits)}).result);
}

Solution Puzzle::solve_all(std::size_t most_listed, const SearchLimits& limits) const {
  return with_input_errors(data_->locale, [&] {
    const SolveRequest request{.query = {Ask::kAll, most_listed}, .limits = budget_of(limits)};
    return solution_of(data_->source, solve_case(data_->source, request).result);
  });
}

Advice Puzzle::hint(unsigned level, const SearchLimits& limits) const {
  return with_input_errors(data_->locale, [&] {
    const Solved solved =
        solve_case(data_->source, {.hint = std::max(level, 1U), .limits = budget_of(limits)});
    const Hint& hint = solved.hint.value();
    Advice advice{.status = solved.result.status,
                  .json = hint_json(data_->source, solved.result, hint)};
    if (solved.result.answer) advice.answer = solved.result.number();
    for (const Message& line : hint.lines) advice.lines.push_back(line.text(data_->locale));
    return advice;
  });
}

Review Puzzle::verify_moves(const std::vector<std::string>& moves,
                            const SearchLimits& limits) const {
  return with_input_errors(data_->locale, [&] {
    return review_of(data_->source,
                     carom::verify_moves(*data_->source.instance, moves, budget_of(limits)),
                     data_->locale);
  });
}

Review Puzzle::verify_answer(std::string_view printed, const SearchLimits& limits) const {
  Review review;
  verify_answers(
      {&data_->source, 1}, printed, budget_of(limits),
      [&](const Case& puzzle, const Solved& /*solved*/, const Verification& verification) {
        review = review_of(puzzle, verification, data_->locale);
      });
  return review;
}

bool Puzzle::replay(const std::vector<std::string>& moves,
                    const std::function<void(const ReplayStep&)>& on_step) const {
  Playback playback = with_input_errors(
      data_->locale, [&] { return play_given_moves(*data_->source.instance, moves); });
  do {
    if (!on_step) continue;
    on_step({playback.caption().text(data_->locale),
             join_lines(draw_text_board(playback.scene(), {.locale = data_->locale}).lines)});
  } while (playback.advance(on_step ? 1 : Playback::kAllIdleSteps) > 0);
  return playback.outcome().ending == Ending::kFinished;
}

}  // namespace carom
