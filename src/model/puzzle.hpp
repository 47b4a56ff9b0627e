// What everything outside src/puzzles knows of a puzzle. A puzzle does not implement these classes
// itself: it fills in a `Definition` (definition.hpp).
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "core/value.hpp"
#include "input/json_node.hpp"
#include "input/quantity.hpp"
#include "input/text_reader.hpp"
#include "model/exam.hpp"
#include "model/playback.hpp"
#include "model/result.hpp"

namespace carom {

// A contest problem, by its number on Baekjoon Online Judge.
struct Problem {
  int number = 0;
  const char* asks = "";
};

enum class Objective : std::uint8_t {
  kSimulate,  // there are no choices, and so no moves
  kShortest,  // any moves that reach the goal win; the answer is the fewest
  kLowest,    // only moves that reach the lowest score win
  kHighest,
};

// How one picture tells a whole replay.
enum class Still : std::uint8_t {
  kArrowsOnStart,  // every trail, numbered, on the first scene
  kArrowsOnEnd,
  kPanels,  // a small picture for each step, where the board itself changes too much for arrows
};

struct PuzzleInfo {
  std::string_view name;
  const char* title = "";
  Objective objective = Objective::kSimulate;
  // An answer in words: "{} move", "{} moves".
  const char* answer_one = "";
  const char* answer_many = "";
  std::vector<Problem> problems;  // the name alone means the first
  std::vector<Quantity> limits;
  Still still = Still::kArrowsOnStart;

  bool has_moves() const { return objective != Objective::kSimulate; }
  Message describe(std::int64_t answer) const { return counted(answer, answer_one, answer_many); }
};

// One board, field or round. Immutable.
class Instance {
 public:
  virtual ~Instance() = default;

  virtual const PuzzleInfo& info() const = 0;

  // Both throw `Stopped` at a limit. Callers want `solve` in solve.hpp, which handles that.
  virtual Result run_solver(Budget& budget) const = 0;
  virtual Result run_plain_solver(Budget& budget) const = 0;

  // The playback must not outlive this instance. Throws `BadInput` for a word that is no move.
  virtual std::unique_ptr<Playback> play(const Moves& moves) const = 0;

  // The puzzle's own keys of its JSON form.
  virtual Value::Object json_members() const = 0;
  // Nothing where the contest's format cannot hold this instance.
  virtual std::optional<std::string> contest_input() const = 0;

  // What the problem wants printed, for a search that did not give up.
  virtual std::string contest_output(const Result& result) const = 0;
  // Whether `words` are another right way to give that output.
  virtual bool also_accepts(const Result& result, const std::vector<std::string>& words) const = 0;
};

using InstancePtr = std::shared_ptr<const Instance>;

// One of the ten. It must outlive its instances.
class PuzzleKind {
 public:
  virtual ~PuzzleKind() = default;

  virtual const PuzzleInfo& info() const = 0;

  // One case of contest text, which may hold several boards.
  virtual std::vector<InstancePtr> read_contest(TextReader& reader, int problem) const = 0;
  virtual InstancePtr read_json(const JsonNode& object, int problem, Warnings& warnings) const = 0;

  // Small enough for the plain solver, and not bound by the contest's limits or promises.
  virtual InstancePtr random_small(Random& random) const = 0;

  virtual ExaminerPtr examiner(int problem) const = 0;
};

}  // namespace carom
