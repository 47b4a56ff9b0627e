#include "carom/carom.hpp"

#include "api/translation.hpp"
#include "census/enumerator.hpp"
#include "output/picture/svg.hpp"
#include "output/picture/thumbnail.hpp"
#include "output/report/census_report.hpp"
#include "output/report/result_json.hpp"
#include "output/terminal/text_board.hpp"
#include "service/batch.hpp"
#include "service/convert.hpp"
#include "service/making.hpp"
#include "service/reading/case_reader.hpp"
#include "service/solving.hpp"
#include "text/strings.hpp"

namespace carom {

namespace {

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
  CaseReader reader(text,
                    kind.empty() ? std::nullopt : std::optional(required_selection(kind, locale)));
  while (std::optional<Case> next = reader.next()) {
    if (const auto& error = next->error)
      throw InputError(error->located().text(locale), error->position.line, error->position.column);
    puzzles.push_back(Puzzle({std::move(*next), locale}));
  }
  return puzzles;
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

Puzzle Puzzle::with(const PuzzleOptions& options) const {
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

std::vector<Solution> Puzzle::solve_each(const std::vector<Puzzle>& puzzles,
                                         const Preference& preference, const SearchLimits& limits) {
  constexpr std::array kAsks{Ask::kAnswer, Ask::kAll, Ask::kSimplest, Ask::kShortest};
  const SolveRequest request{
      .query = {kAsks[static_cast<int>(preference.kind)], preference.most_listed},
      .limits = budget_of(limits)};
  std::vector<Case> cases;
  for (const Puzzle& puzzle : puzzles) cases.push_back(puzzle.data_->source);
  std::vector<Solution> solutions;
  solve_batch(cases, request, [&](const TakeSolved& take) {
    const Data& data = *puzzles[solutions.size()].data_;
    solutions.push_back(solution_of(data.source, with_input_errors(data.locale, take).result));
    return true;
  });
  return solutions;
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

std::string Puzzle::svg() const {
  return thumbnail_svg(data_->source.instance->start()->scene(), data_->locale);
}

std::string Puzzle::svg(const std::vector<std::string>& moves) const {
  return with_input_errors(data_->locale, [&] {
    Replay replay(data_->source.instance, moves);
    const StepRange steps{0, replay.last_step()};
    Showing showing{data_->source.title().text(data_->locale), std::move(replay), steps,
                    data_->locale};
    return still_svg(showing, Theme::kAuto);
  });
}

StateCounts Puzzle::census(const CensusOptions& options, const SearchLimits& limits) const {
  return with_input_errors(data_->locale, [&] {
    const CensusQuery query{options.reachable, options.winning, options.no_symmetry};
    Case counted = data_->source;
    counted.instance = counted.instance->for_census(query);
    Budget budget(budget_of(limits));
    Enumerator enumerator(budget);
    const Census census = counted.instance->census(query, enumerator);
    return StateCounts{census.layers,
                       census_json(counted, census, {{"seconds", budget.seconds()}})};
  });
}

}  // namespace carom
