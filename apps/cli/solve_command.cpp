#include <utility>

#include "console.hpp"
#include "input.hpp"
#include "output/report/result_json.hpp"
#include "output/report/result_text.hpp"
#include "platform/failure.hpp"
#include "search.hpp"

namespace carom::cli {

Exit run_solve(const Options& options) {
  if (options.format == OutputFormat::kContest) {
    if (options.hint > 1U)
      throw Failure("the contest's output has no place for a hint beyond the answer");
    if (options.ask != Ask::kAnswer)
      throw Failure({"the contest's output has no place for what {} finds", options.ask_flag});
  }
  SolveRequest request = request_of(options);
  request.query.spells_walk = options.format != OutputFormat::kContest || options.hint;
  const TextStyle style = output_style();
  const char* separator = "";
  return Input(options).solve_each(request, [&](const Case& puzzle, const Solved& solved) {
    print_findings(puzzle, solved);
    const Result& result = solved.result;
    if (solved.hint && options.format != OutputFormat::kContest) {
      const Hint& hint = *solved.hint;
      print(options.format == OutputFormat::kJson ? hint_json(puzzle, result, hint)
                                                  : hint_text(puzzle, result, hint, style.locale));
    } else if (options.format == OutputFormat::kJson) {
      print(result_json(puzzle, result));
    } else if (options.format == OutputFormat::kText) {
      print(std::exchange(separator, "\n") + result_text(puzzle, result, style));
    } else if (result.status == Status::kGaveUp) {
      print("GAVE UP\n");  // so that later answers stay on their lines
      print_warning({"{}: {}", puzzle.title(), describe_result(puzzle.instance->info(), result)});
    } else {
      const std::string output = puzzle.instance->contest_output(result);
      // Any moves stand on the lines after the answer.
      print(options.hint ? output.substr(0, output.find('\n') + 1) : output);
    }
    return exit_for(result);
  });
}

}  // namespace carom::cli
