#include "console.hpp"
#include "input.hpp"
#include "output/gif/cairo_canvas.hpp"
#include "output/report/result_text.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "search.hpp"

namespace carom::cli {

Exit write_booklet(const Options& options, const std::string& path) {
  for (const auto& [is_given, flag] : {std::pair(options.moves.has_value(), "--moves"),
                                       std::pair(options.steps.has_value(), "--step"),
                                       std::pair(options.case_number.has_value(), "--case"),
                                       std::pair(options.theme != Theme::kAuto, "--theme")}) {
    if (is_given) throw Failure({"{} does nothing in a booklet", flag});
  }
  Input input(options);
  refuse_to_overwrite(input.path().value_or("-"), path);
  Booklet booklet(options.paper.value_or(Paper::kA4), language());
  const Exit status =
      input.solve_each(request_of(options), [&](const Case& puzzle, const Solved& solved) {
        print_findings(puzzle, solved);
        if (solved.result.status == Status::kGaveUp) {
          print_error(
              {"{}: {}", puzzle.title(), describe_result(puzzle.instance->info(), solved.result)});
        } else {
          booklet.add(puzzle, solved.result, search_limits(options));
        }
        return exit_for(solved.result);
      });
  // One that lacks a puzzle would pass for the whole.
  if (status == Exit::kAnswered) write_file(path, booklet_pdf(booklet, language()));
  return status;
}

}  // namespace carom::cli
