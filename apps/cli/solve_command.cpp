#include <utility>

#include "console.hpp"
#include "input.hpp"
#include "report/result_json.hpp"
#include "report/result_text.hpp"
#include "search.hpp"

namespace carom::cli {

Exit run_solve(const Options& options) {
  const Budget::Limits limits = search_limits(options);
  const TextStyle style = output_style();
  const char* separator = "";
  return Input(options).for_each([&](const Case& puzzle) {
    const Result result =
        solve_and_warn(puzzle, limits, query_for(options, puzzle.instance->info()));
    if (options.hint && options.format != Format::kContest) {
      const Hint hint = hint_for(*puzzle.instance, result.moves, *options.hint);
      print(options.format == Format::kJson ? hint_json(puzzle, result, hint)
                                            : hint_text(puzzle, result, hint));
    } else if (options.format == Format::kJson) {
      print(result_json(puzzle, result));
    } else if (options.format == Format::kText) {
      print(std::exchange(separator, "\n") + result_text(puzzle, result, style));
    } else if (result.status == Status::kGaveUp) {
      // The contest's output has no way to say so.
      print_warning({"{}: {}", puzzle.title(), describe_result(puzzle.instance->info(), result)});
    } else {
      print(puzzle.instance->contest_output(result));
    }
    return exit_for(result);
  });
}

}  // namespace carom::cli
