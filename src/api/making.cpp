#include "service/making.hpp"

#include "api/translation.hpp"
#include "judge/plan.hpp"
#include "puzzle/kit/built_in_problem.hpp"
#include "service/examples.hpp"

namespace carom {

Puzzle Puzzle::make(const PuzzleOptions& options, Language language) {
  const Locale locale = locale_of(language);
  return with_input_errors(locale, [&] {
    if (PuzzleOptions others = options; const auto name = others.extract("--example")) {
      const std::optional<Example> example = find_example(name.mapped());
      if (!example)
        throw BadInput(0, {"there is no example {}; see `carom list`", excerpt(name.mapped())});
      return read(example->text, example->puzzle, language).front().with(others);
    }
    std::optional<Case> made = made_by_settings({options.begin(), options.end()}, std::nullopt);
    if (!made) throw BadInput(0, "give a puzzle, or an option that makes a board");
    return Puzzle({std::move(*made), locale});
  });
}

std::vector<Puzzle> Puzzle::generate(std::string_view kind, std::size_t count, std::uint64_t seed,
                                     Language language) {
  const Locale locale = locale_of(language);
  const Selection selection = required_selection(kind, locale);
  const ProblemPtr problem = selection.kind->for_judge(selection.problem);
  judge::Plan plan(*problem, seed);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) {
    for (const InstancePtr& instance : problem->puzzles_in(plan.generate())) {
      if (puzzles.size() < count)
        puzzles.push_back(
            Puzzle({{.puzzle = problem->puzzle().name, .instance = instance}, locale}));
    }
  }
  return puzzles;
}

Puzzle Puzzle::design(std::string_view kind, int moves, std::uint64_t seed,
                      const SearchLimits& limits, Language language) {
  const Designs designs = design_set(kind, {.fewest_moves = moves, .seed = seed}, limits, language);
  if (!designs.is_complete) throw GaveUp();
  return designs.puzzles.front();
}

std::vector<Puzzle> Puzzle::permute(std::size_t most, const SearchLimits& limits) const {
  std::vector<Puzzle> found;
  const auto add = [&](InstancePtr instance) {
    if (found.size() < most)
      found.push_back(Puzzle(
          {{.puzzle = data_->source.puzzle, .instance = std::move(instance)}, data_->locale}));
    return found.size() < most;
  };
  with_input_errors(data_->locale, [&] {
    Budget budget(budget_of(limits));
    required_selection(name(), data_->locale).kind->permute(*data_->source.instance, add, budget);
  });
  return found;
}

Designs design_set(std::string_view kind, const DesignOrder& order, const SearchLimits& limits,
                   Language language) {
  constexpr int kMostMoves = 65'535;
  const Locale locale = locale_of(language);
  const PuzzleKind& designed = *required_selection(kind, locale).kind;
  return with_input_errors(locale, [&] {
    if (order.fewest_moves < 0 || order.most_moves < order.fewest_moves ||
        order.most_moves > kMostMoves) {
      fail_setting("--moves", "a whole number up to 65535, or a range such as 5-12",
                   std::to_string(order.fewest_moves) + '-' + std::to_string(order.most_moves));
    }
    if (order.board && order.board->name() != designed.info().name)
      fail_expected(0, {"a {} puzzle", designed.info().name},
                    Message::verbatim(order.board->name()));
    Designer designer(designed,
                      {order.unique,
                       {order.options.begin(), order.options.end()},
                       order.board ? order.board->data().source.instance : nullptr},
                      order.seed);
    Designs designs;
    try {
      for (int moves = order.fewest_moves; moves <= order.most_moves; ++moves) {
        for (std::size_t left = order.count; left > 0; --left)
          designs.puzzles.push_back(Puzzle({designer.next(moves, budget_of(limits)), locale}));
      }
    } catch (const Stopped&) {
      designs.is_complete = false;
      if (const auto nearest = designer.nearest()) designs.nearest = Puzzle({*nearest, locale});
    }
    return designs;
  });
}

}  // namespace carom
