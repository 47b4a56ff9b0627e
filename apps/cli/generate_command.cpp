#include "console.hpp"
#include "input.hpp"
#include "judge/plan.hpp"
#include "model/case.hpp"
#include "platform/interrupt.hpp"

namespace carom::cli {

Exit run_generate(const Options& options) {
  const judge::Subject subject = require_subject(options.operands.front());
  judge::Plan plan(subject, options.seed);
  for (unsigned i = 0; i < options.count.value_or(1); ++i) {
    stop_if_interrupted();
    const judge::Test test = plan.generate();
    if (options.format != Format::kJson) {
      print(test.input);
      continue;
    }
    for (const InstancePtr& puzzle : subject.puzzles_in(test))
      print(Case{.puzzle = subject.info().name, .instance = puzzle}.json() + '\n');
  }
  return Exit::kAnswered;
}

}  // namespace carom::cli
