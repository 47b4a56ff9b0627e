// The puzzles that a command is to work on.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "options.hpp"
#include "platform/file_reader.hpp"
#include "puzzle/kit/built_in_problem.hpp"
#include "service/reading/case_reader.hpp"
#include "service/reading/stretches.hpp"
#include "service/solving.hpp"

namespace carom::cli {

// Throws `Failure` for a name that is no puzzle's.
Selection require_puzzle(const std::string& name);

ProblemPtr require_problem(const std::string& name);

class Input {
 public:
  // Opens the file, example or standard input. This and all that reads throw `Failure`.
  explicit Input(const Options& options);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  // Prints the case's warnings or its error, and in JSON format the result of a bad one.
  std::optional<Case> next();

  // Calls `work` for each good case until one is interrupted. Returns the highest exit status.
  // If `work` throws `BadInput`, that costs only its case.
  Exit for_each(const std::function<Exit(const Case&)>& work);

  // The same, but solves several cases at once, ahead of the calls.
  Exit solve_each(const SolveRequest& request,
                  const std::function<Exit(const Case&, const Solved&)>& work);

  // For a command that takes one puzzle: nothing if it is bad, and `Failure` if there are more.
  std::optional<Case> only_case(const Message& why_one);

  // Of the file that was read, if one was named.
  const std::optional<std::string>& path() const { return source_.path; }

 private:
  struct Source {
    std::string name;
    std::string text;
    std::optional<Selection> selection;
    std::optional<std::string> path;
    std::optional<FileReader> file;  // in place of the text, until its end is read
    std::optional<Case> made;        // by the settings, in place of any text
  };

  static Source open(const Options& options);
  static Source open_example(const std::string& name, std::optional<Selection> selection);

  std::optional<TextStretch> read_stretch();
  bool begin_stretch();
  std::optional<Case> read_in_stretch();
  std::optional<Case> read();
  void pass_repeated(const Case& puzzle) const;
  void announce(const Case& puzzle) const;
  void print_refusal(const Case& puzzle) const;
  Exit work_on(Case& puzzle, const std::function<Exit(const Case&)>& work) const;

  OutputFormat format_;
  Settings settings_;
  Source source_;
  Stretches stretches_;
  TextStretch stretch_;
  std::optional<CaseReader> reader_;
  bool is_conversation_ = false;  // whoever writes the input may be waiting for each result
};

}  // namespace carom::cli
