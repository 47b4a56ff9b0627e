#include "input.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "input/encoding.hpp"
#include "output/report/result_json.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "service/batch.hpp"
#include "service/examples.hpp"
#include "service/making.hpp"
#include "text/strings.hpp"

namespace carom::cli {
namespace {

// The part of the line around `offset`, and under it a caret.
std::string point_at(std::string_view text, std::size_t offset) {
  constexpr std::size_t kReach = 36;  // characters, of at most four bytes
  std::string_view before = text.substr(0, offset).substr(offset - std::min(offset, 4 * kReach));
  before.remove_prefix(before.find_last_of("\r\n") + 1);  // npos + 1 is 0
  for (std::size_t count = count_characters(before); count > kReach; --count)
    before.remove_prefix(first_character(before).size());
  const std::string_view ahead = first_characters(text.substr(offset), kReach);
  const std::string_view after = ahead.substr(0, ahead.find_first_of("\r\n"));
  if (before.empty() && after.empty()) return "";
  const std::string shown = printable(before);
  return "  " + shown + printable(after) + "\n  " + std::string(count_columns(shown), ' ') + "^\n";
}

// So that a misspelt puzzle is not reported as a missing file.
bool looks_like_a_name(const std::string& operand) {
  std::error_code ignored;
  return operand != "-" && operand.find_first_of("./") == std::string::npos &&
         !std::filesystem::exists(operand, ignored) && !recognise(operand, std::nullopt);
}

// A link or a game ID stands for itself, unless a file has that name.
bool is_puzzle_itself(const std::string& operand) {
  std::error_code ignored;
  return !std::filesystem::exists(operand, ignored) &&
         recognise(TextReader(operand).peek(), std::nullopt);
}

void refuse(Case& puzzle, const BadInput& why) {
  puzzle.instance = nullptr;
  puzzle.error = Diagnostic{.position = kNowhere, .message = why.remark().message};
}

}  // namespace

Selection require_puzzle(const std::string& name) {
  const auto selection = find_puzzle(name);
  if (!selection) throw Failure(unknown_puzzle(name));
  return *selection;
}

ProblemPtr require_problem(const std::string& name) {
  const Selection selection = require_puzzle(name);
  return selection.kind->for_judge(selection.problem);
}

Input::Source Input::open_example(const std::string& name, std::optional<Selection> selection) {
  const auto example = find_example(name);
  if (!example) throw Failure({"there is no example {}; see `carom list`", excerpt(name)});
  const Selection own = require_puzzle(std::string(example->puzzle));
  if (selection && selection->kind != own.kind) {
    throw Failure({"{} is an example of {}", example->name, example->puzzle});
  }
  return {std::string(example->name), std::string(example->text), selection.value_or(own)};
}

Input::Source Input::open(const Options& options) {
  std::vector<std::string> operands = options.operands;
  std::optional<Selection> selection;
  if (operands.size() == 2 ||
      (operands.size() == 1 && (find_puzzle(operands[0]) || looks_like_a_name(operands[0])))) {
    selection = require_puzzle(operands[0]);
    operands.erase(operands.begin());
  }
  auto made = made_by_settings(options.settings, selection);
  const std::string path = operands.empty() ? "-" : operands[0];
  if (options.encoding && (made || options.example || is_puzzle_itself(path)))
    throw Failure("--encoding is for a file or standard input");
  if (made) {
    if (options.example || !operands.empty()) {
      throw Failure("the options make the board, so give no input as well");
    }
    return {.made = std::move(made)};
  }
  if (options.example) {
    if (!operands.empty()) throw Failure("give an input or --example, not both");
    return open_example(*options.example, selection);
  }
  if (is_puzzle_itself(path)) return {Message("the argument").text(language()), path, selection};
  if (path == "-" && isatty(STDIN_FILENO) != 0) {
    print_to_error_stream(Message("Paste the puzzle, then press Ctrl-D.").text(language()) + '\n');
  }
  Source source{path, "", selection, path};
  if (path == "-") source = {Message("standard input").text(language()), "", selection};
  if (options.encoding) {
    source.text = to_utf8(read_file(path, kMaxInputBytes), *options.encoding);
  } else {
    source.file.emplace(path);
  }
  return source;
}

Input::Input(const Options& options)
    : format_(options.format),
      settings_(options.settings),
      source_(open(options)),
      stretches_(source_.selection) {
  if (source_.file || source_.made) return;
  stretch_.text = std::move(source_.text);
  reader_.emplace(stretch_.text, source_.selection);
}

std::optional<TextStretch> Input::read_stretch() {
  constexpr std::size_t kAmpleText = std::size_t{1} << 20;
  if (!source_.file) return std::nullopt;
  FileReader& file = *source_.file;
  std::string& pending = stretches_.pending();
  flush_output();
  while (stretches_.is_list()) {
    std::optional<TextStretch> stretch;
    if (pending.size() > kAmpleText) stretch = stretches_.up_to_last_puzzle();
    if (!stretch && file.would_wait()) stretch = stretches_.all_that_is_whole();
    is_conversation_ = !file.is_on_disk();
    if (stretch) return stretch;
    if (!file.read_some(pending, kMaxInputBytes)) break;
    stretches_.scan();
  }
  if (!stretches_.is_list()) {
    is_conversation_ = false;
    file.read_rest(pending, kMaxInputBytes);
  }
  source_.file.reset();
  return stretches_.rest();
}

bool Input::begin_stretch() {
  std::optional<TextStretch> next = read_stretch();
  if (!next) return false;
  reader_.reset();
  stretch_ = std::move(*next);
  reader_.emplace(stretch_.text, source_.selection, stretch_.lines_before);
  return true;
}

// It has had its result. Only what follows it is new.
void Input::pass_repeated(const Case& puzzle) const {
  for (const Diagnostic& warning : puzzle.warnings) {
    if (warning.offset >= stretch_.repeated_bytes)
      print_warning({"{}, {}", source_.name, warning.located()});
  }
  if (!puzzle.pasted_answers.empty())
    print_warning({"{}: the answer after it came too late to be checked", puzzle.title()});
}

std::optional<Case> Input::read() {
  std::optional<Case> puzzle = read_in_stretch();
  while (!puzzle && begin_stretch()) puzzle = read_in_stretch();
  return puzzle;
}

std::optional<Case> Input::read_in_stretch() {
  stop_if_interrupted();
  if (!reader_) return std::exchange(source_.made, std::nullopt);
  std::optional<Case> puzzle = reader_->next();
  for (; puzzle && puzzle->start < stretch_.repeated_bytes; puzzle = reader_->next())
    pass_repeated(*puzzle);
  if (!puzzle || puzzle->error || settings_.empty()) return puzzle;
  try {
    puzzle->instance = with_settings(puzzle->instance, settings_);
  } catch (const BadInput& bad) {
    refuse(*puzzle, bad);
  }
  return puzzle;
}

void Input::announce(const Case& puzzle) const {
  for (const Diagnostic& warning : puzzle.warnings)
    print_warning({"{}, {}", source_.name, warning.located()});
  if (puzzle.error) print_refusal(puzzle);
}

void Input::print_refusal(const Case& puzzle) const {
  const Diagnostic& error = puzzle.error.value();
  if (error.position.line == kNowhere.line) {
    print_error({"{}: {}", puzzle.title(), error.message});
  } else {
    print_error({"{}, {}", source_.name, error.located()});
    print_to_error_stream(point_at(reader_.value().text(), error.offset));
  }
  if (format_ == OutputFormat::kJson) print(invalid_json(puzzle));
}

std::optional<Case> Input::next() {
  std::optional<Case> puzzle = read();
  if (puzzle) announce(*puzzle);
  return puzzle;
}

Exit Input::work_on(Case& puzzle, const std::function<Exit(const Case&)>& work) const {
  announce(puzzle);
  Exit status = Exit::kBadInput;
  try {
    if (!puzzle.error) status = work(puzzle);
  } catch (const BadInput& bad) {
    refuse(puzzle, bad);
    print_refusal(puzzle);
  }
  if (is_conversation_) flush_output();
  return status;
}

Exit Input::for_each(const std::function<Exit(const Case&)>& work) {
  Exit highest = Exit::kAnswered;
  for (std::optional<Case> puzzle; highest != Exit::kInterrupted && (puzzle = read());)
    highest = std::max(highest, work_on(*puzzle, work));
  return highest;
}

Exit Input::solve_each(const SolveRequest& request,
                       const std::function<Exit(const Case&, const Solved&)>& work) {
  // Threads idle only at the end of a batch, and its puzzles are in memory together.
  constexpr std::size_t kPuzzlesForAThread = 256;
  constexpr std::size_t kMostText = std::size_t{4} << 20;
  const unsigned threads = request.limits.threads;
  Exit highest = Exit::kAnswered;
  while (highest != Exit::kInterrupted) {
    std::vector<Case> batch;
    while (std::optional<Case> puzzle = batch.empty() ? read() : read_in_stretch()) {
      batch.push_back(std::move(*puzzle));
      if (threads == 1 || batch.size() == kPuzzlesForAThread * threads ||
          batch.back().end - batch.front().start > kMostText)
        break;
    }
    if (batch.empty()) break;
    auto puzzle = batch.begin();
    solve_batch(batch, request, [&](const TakeSolved& take) {
      const Exit status = work_on(*puzzle++, [&](const Case& good) { return work(good, take()); });
      highest = std::max(highest, status);
      return highest != Exit::kInterrupted;
    });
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
