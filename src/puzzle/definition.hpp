// All the parts of one puzzle. `derive` in derive.hpp fills in the first ones from its rules. The
// rest is optional, and is added where it pays. Each `AnySetup` is the puzzle's own `Setup`.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/described_input.hpp"
#include "puzzle/kit/test_kit.hpp"
#include "puzzle/plain_solver.hpp"
#include "puzzle/puzzle.hpp"

namespace carom {

struct Formats {
  // For an input that is not described. One case of contest text may hold several boards.
  PuzzlePart<std::vector<AnySetup>(TextReader&, int problem)> read_contest;
  PuzzlePart<std::optional<std::string>(const AnySetup&)> write_contest;
  PuzzlePart<AnySetup(const JsonNode&, Warnings&)> read_json;
  PuzzlePart<Value::Object(const AnySetup&)> write_json;

  // Without it the contest's output is the answer, or -1 where there is none.
  PuzzlePart<std::string(const AnySetup&, const Result&, int problem)> write_output;
  // For a problem with more than one right output.
  PuzzlePart<bool(const AnySetup&, const Result&, int problem,
                  const std::vector<std::string>& words)>
      also_accepts;
  std::vector<Codec> codecs;  // links, game IDs and drawings
};

// It shares no move code with the rules, and tests compare the two.
struct FastSolver {
  PuzzlePart<Result(const AnySetup&, Budget&)> solve;
  // For `info.asks`. Without it the plain solver answers `Ask::kAll`.
  PuzzlePart<Result(const AnySetup&, const Query&, Budget&)> answer;
  // For `Objective::kAnyWay`.
  PuzzlePart<bool(const AnySetup&, std::int64_t, Budget&)> has_solution_with_answer;
  PuzzlePart<Clue(const AnySetup&, const Moves& solution)> clue;
};

struct CensusTaker {
  PuzzlePart<Census(const AnySetup&, const CensusQuery&, Enumerator&)> count;
  // The puzzle that is counted, where that is not the one that would be solved.
  PuzzlePart<AnySetup(const AnySetup&, const CensusQuery&)> adapt;
  std::vector<SurveyJob> (*survey)() = nullptr;
};

// Where some setups are another sort of puzzle, with rules of their own.
struct Variant {
  PuzzlePart<bool(const AnySetup&)> applies_to;
  PuzzlePart<StatePtr(const AnySetup&)> start;
  PuzzleInfo info;
};

struct Definition {
  // Out of line, since inlining them in each puzzle is slow to compile.
  explicit Definition(PuzzleInfo about);
  Definition(Definition&& other) noexcept;
  ~Definition();

  PuzzleInfo info;
  PuzzlePart<StatePtr(const AnySetup&)> start;
  DescribedInput input;
  Formats formats;
  PuzzlePart<AnySetup(Random&)> random_small;
  TestKit (*test_kit)(int problem) = nullptr;

  FastSolver solver;
  Handling site;
  CensusTaker census;
  PuzzlePart<AnySetup(const DesignGoal&, Random&, Budget&)> design;
  PuzzlePart<void(const AnySetup&, const std::function<bool(AnySetup)>&, Budget&)> permute;
  // For `info.settings`. It takes an optional, which is empty where one of them replaces the input.
  PuzzlePart<AnySetup(const AnySetup&, const Settings&)> configure;
  Variant variant;
};

// Connects the engine's calls to the parts, with a default for each missing one.
KindPtr make_kind(Definition definition);
// The definition must outlive it.
InstancePtr make_instance(const Definition& definition, AnySetup setup, int problem);

// The answer on a line, or a row or a number a line; -1 where there is none.
std::string plain_output(const Result& result);

// For `read_contest`, where a case is one puzzle. A braced list would copy it.
template <class Setup>
std::vector<AnySetup> only(Setup setup) {
  std::vector<AnySetup> list;
  list.emplace_back(std::move(setup));
  return list;
}

}  // namespace carom
