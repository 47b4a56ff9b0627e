#include "input.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "catalog/examples.hpp"
#include "console.hpp"
#include "core/text.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "report/result_json.hpp"

namespace carom::cli {
namespace {

// The part of the line around `offset`, and under it a caret.
std::string point_at(std::string_view text, std::size_t offset) {
  constexpr std::size_t kReach = 36;
  const std::size_t line_start = text.substr(0, offset).find_last_of("\r\n") + 1;  // npos + 1 is 0
  const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
  if (line_start == line_end) return "";
  const std::size_t start = offset - std::min(offset - line_start, kReach);
  const std::string before = printable(text.substr(start, offset - start));
  const std::string after =
      printable(first_characters(text.substr(offset, line_end - offset), kReach));
  return "  " + before + after + "\n  " + std::string(count_characters(before), ' ') + "^\n";
}

// So that a misspelt puzzle is not reported as a missing file.
bool looks_like_a_name(const std::string& operand) {
  std::error_code ignored;
  return operand != "-" && operand.find_first_of("./") == std::string::npos &&
         !std::filesystem::exists(operand, ignored);
}

}  // namespace

Selection require_puzzle(const std::string& name) {
  const auto selection = find_puzzle(name);
  if (!selection) throw Failure(unknown_puzzle(name));
  return *selection;
}

judge::Subject require_subject(const std::string& name) {
  const Selection selection = require_puzzle(name);
  return {*selection.kind, selection.problem};
}

Input::Source Input::open(const Options& options) {
  std::vector<std::string> operands = options.operands;
  std::optional<Selection> selection;
  if (operands.size() == 2 ||
      (operands.size() == 1 && (find_puzzle(operands[0]) || looks_like_a_name(operands[0])))) {
    selection = require_puzzle(operands[0]);
    operands.erase(operands.begin());
  }
  if (options.example) {
    if (!operands.empty()) throw Failure("give an input or --example, not both");
    const auto example = find_example(*options.example);
    if (!example)
      throw Failure({"there is no example {}; see `carom list`", excerpt(*options.example)});
    const Selection own = require_puzzle(std::string(example->puzzle));
    if (selection && selection->kind != own.kind) {
      throw Failure({"{} is an example of {}", example->name, example->puzzle});
    }
    return {std::string(example->name), std::string(example->text), selection.value_or(own)};
  }
  const std::string path = operands.empty() ? "-" : operands[0];
  if (path == "-" && isatty(STDIN_FILENO) != 0) {
    print_to_error_stream(Message("Paste the puzzle, then press Ctrl-D.").text() + '\n');
  }
  return {path == "-" ? "standard input" : path, read_file(path, kMaxInputBytes), selection};
}

Input::Input(const Options& options)
    : format_(options.format), source_(open(options)), reader_(source_.text, source_.selection) {}

std::optional<Case> Input::next() {
  stop_if_interrupted();
  std::optional<Case> read = reader_.next();
  if (!read) return read;
  for (const Diagnostic& warning : read->warnings) {
    print_warning({"{}, {}", source_.name, warning.located()});
  }
  if (read->error) {
    print_error({"{}, {}", source_.name, read->error->located()});
    print_to_error_stream(point_at(reader_.text(), read->error->offset));
    if (format_ == Format::kJson) print(invalid_json(*read));
  }
  return read;
}

Exit Input::for_each(const std::function<Exit(const Case&)>& work) {
  Exit highest = Exit::kAnswered;
  while (highest != Exit::kInterrupted) {
    const std::optional<Case> puzzle = next();
    if (!puzzle) break;
    highest = std::max(highest, puzzle->error ? Exit::kBadInput : work(*puzzle));
  }
  return highest;
}

std::optional<Case> Input::only_case(const Message& why_one) {
  std::optional<Case> first = next();
  if (first.value().error) return std::nullopt;
  const std::optional<Case> second = next();
  if (!second) return first;
  if (second->error) return std::nullopt;
  throw Failure({"{} holds more than one puzzle, and {}", source_.name, why_one});
}

}  // namespace carom::cli
