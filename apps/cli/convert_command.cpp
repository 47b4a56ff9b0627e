#include <utility>

#include "console.hpp"
#include "input.hpp"

namespace carom::cli {
namespace {

Message format_names(const PuzzleInfo& info) {
  std::vector<Message> names{Message::verbatim("json"), Message::verbatim("contest")};
  for (const Notation& notation : info.notations) names.push_back(Message::verbatim(notation.name));
  return alternatives(names);
}

}  // namespace

Exit run_convert(const Options& options) {
  const char* separator = "";
  return Input(options).for_each([&](const Case& puzzle) {
    const Instance& instance = *puzzle.instance;
    if (options.to == "json") {
      print(puzzle.json() + '\n');
    } else if (options.to == "contest") {
      const auto text = instance.contest_input();
      if (!text) cannot_hold("this puzzle");
      print(*text);
    } else {
      const std::vector<Notation>& notations = instance.info().notations;
      const auto chosen = std::ranges::find(notations, options.to, &Notation::name);
      if (chosen == notations.end()) {
        fail_setting("--to", format_names(instance.info()), options.to);
      }
      const std::string text = instance.written_as(chosen - notations.begin());
      print(std::exchange(separator, chosen->layout == Layout::kWord ? "" : "\n") + text);
    }
    return Exit::kAnswered;
  });
}

}  // namespace carom::cli
