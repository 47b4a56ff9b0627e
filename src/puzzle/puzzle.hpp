// What everything outside src/puzzles knows of a puzzle. A puzzle does not implement these classes
// itself: they are derived from its rules (derive.hpp).
#pragma once

#include <algorithm>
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
#include "input/text_shape.hpp"
#include "judge/problem.hpp"
#include "puzzle/census.hpp"
#include "puzzle/design_goal.hpp"
#include "puzzle/handling.hpp"
#include "puzzle/notation.hpp"
#include "puzzle/playback.hpp"
#include "puzzle/query.hpp"
#include "puzzle/result.hpp"
#include "puzzle/setting.hpp"

namespace carom {

// A contest problem, by its number on Baekjoon Online Judge.
struct ContestProblem {
  int number = 0;
  const char* asks = "";
  ContestLimits limits;
};

// How one picture tells a whole replay.
enum class Still : std::uint8_t {
  kArrowsOnStart,  // every trail, numbered, on the first scene
  kArrowsOnEnd,
  kPanels,  // a small picture for each step, where the board itself changes too much for arrows
};

// What a puzzle teaches, in the order to learn them in.
enum class Topic : std::uint8_t {
  kSimulation,
  kGridSearch,
  kSearchInSimulation,
  kEveryChoice,
  kStateSearch,
};
const char* name_of(Topic topic);

struct PuzzleInfo {
  std::string_view name;
  const char* title = "";
  // An answer in words: "{} move", "{} moves".
  const char* answer_one = "";
  const char* answer_many = "";
  Message (*answer_words)(const Answer&) = nullptr;  // where those two will not do
  std::vector<ContestProblem> problems;              // the name alone means the first
  Topic topic = Topic::kSimulation;
  TextShape shape;
  std::vector<Quantity> limits;
  Still still = Still::kArrowsOnStart;
  int moves_a_grade = 4;  // of a best solution, for each of the five grades of difficulty
  std::vector<Ask> asks;  // beyond the answer
  std::vector<Setting> settings;
  std::vector<Setting> design_settings;
  // Whether bare contest text is tried as this puzzle's. Each one more makes more text ambiguous.
  bool is_guessed = false;

  // These are filled in.
  Objective objective = Objective::kSimulate;
  std::vector<Notation> notations;

  bool answers(Ask ask) const { return ask == Ask::kAnswer || std::ranges::count(asks, ask) > 0; }

  bool has_moves() const { return objective != Objective::kSimulate; }
  Message describe(const Answer& answer) const;
};

// Something about a solution that gives away less than its first move.
struct Clue {
  Message words;
  Value::Member key;
};

class Instance;
using InstancePtr = std::shared_ptr<const Instance>;

// One board, field or round. Immutable.
class Instance {
 public:
  virtual ~Instance() = default;

  virtual const PuzzleInfo& info() const = 0;
  // The number of the problem that it was read as.
  virtual int problem() const = 0;
  // Only for the puzzle's own parts.
  virtual const AnySetup& setup() const = 0;

  // Both throw `Stopped` at a limit. Callers want `solve` in solve.hpp, which handles that.
  virtual Result run_solver(Budget& budget, const Query& query) const = 0;
  Result run_plain_solver(Budget& budget, const Query& query) const;
  virtual bool has_fast_solver() const = 0;
  // Also throws `BadInput`, for a count that this puzzle does not have.
  virtual Census census(const CensusQuery& query, Enumerator& enumerator) const = 0;
  // The puzzle that such a census counts, which may be without a rule that was only assumed.
  virtual InstancePtr for_census(const CensusQuery& query) const = 0;
  virtual std::optional<Clue> clue(const Moves& solution) const = 0;

  // Neither must outlive this instance. `play` throws `BadInput` for a word that is no move.
  virtual StatePtr start() const = 0;
  Playback play(const Moves& moves) const { return {start(), moves}; }

  // The puzzle's own keys of its JSON form.
  virtual Value::Object json_members() const = 0;
  // Of the same kind: whether board and rules are equal.
  bool is_same_as(const Instance& other) const {
    return Value(json_members()).json() == Value(other.json_members()).json();
  }
  // Nothing where the contest's format cannot hold this instance.
  virtual std::optional<std::string> contest_input() const = 0;

  // In the notation with this index in `info().notations`. Both throw `BadInput`.
  virtual std::string written_as(std::size_t notation) const = 0;
  virtual InstancePtr with(const Settings& settings) const = 0;

  // See `Handling`. Without tools, `edited` may not be called; nor the others unless these say so.
  virtual Editor editor() const = 0;
  virtual InstancePtr edited(const Stroke& stroke) const = 0;
  bool is_playable() const { return start()->is_playable(); }
  std::vector<Action> actions(const Moves& made) const;
  virtual Result solve_after(const Moves& made, Budget& budget) const = 0;
  virtual bool has_rounds() const = 0;
  virtual InstancePtr next_round(const Moves& made) const = 0;

  // What the problem wants printed, for a search that did not give up.
  virtual std::string contest_output(const Result& result) const = 0;
  // Whether `words` are another right way to give that output.
  virtual bool also_accepts(const Result& result, const std::vector<std::string>& words) const = 0;
  // Where solutions differ in their answers and none is best: whether one has this answer. Throws
  // `Stopped` at a limit.
  virtual bool has_solution_with_answer(std::int64_t answer, Budget& budget) const = 0;

 protected:
  Result solve_plainly_after(const Moves& made, Budget& budget) const;
};

class BuiltInProblem;
using ProblemPtr = std::shared_ptr<const BuiltInProblem>;

// A puzzle of the catalog. It must outlive its instances.
class PuzzleKind {
 public:
  virtual ~PuzzleKind() = default;

  virtual const PuzzleInfo& info() const = 0;

  // One case of contest text, which may hold several boards.
  virtual std::vector<InstancePtr> read_contest(TextReader& reader, int problem) const = 0;
  virtual InstancePtr read_json(const JsonNode& object, int problem, Warnings& warnings) const = 0;

  virtual InstancePtr read_notation(TextReader& reader, std::size_t notation,
                                    int problem) const = 0;
  // From settings of which one replaces the input. Throws `BadInput`.
  virtual InstancePtr make(const Settings& settings, int problem) const = 0;

  // Searches until it has one, or the budget stops it. Throws `BadInput` for a goal that no puzzle
  // can meet.
  virtual InstancePtr design(const DesignGoal& wanted, Random& random, Budget& budget) const = 0;

  virtual InstancePtr instance_of(AnySetup setup) const = 0;
  // Calls `visit` with each rearrangement of the given puzzle that has just one solution, until it
  // returns false. Throws as `design` does.
  virtual void permute(const Instance& given, const std::function<bool(InstancePtr)>& visit,
                       Budget& budget) const = 0;

  // In the order to run them in. Throws `BadInput` if the puzzle has none.
  virtual std::vector<SurveyJob> survey() const = 0;

  // One to play by hand.
  virtual bool deals() const = 0;
  virtual InstancePtr deal(Difficulty difficulty, Random& random, Budget& budget) const = 0;

  // Small enough for the plain solver, and not bound by the contest's limits or promises.
  virtual InstancePtr random_small(Random& random) const = 0;

  virtual ProblemPtr for_judge(int problem) const = 0;

 protected:
  bool has_playable_inputs() const;
  // Of some random puzzles, the one with the longest solution. The harder, the more are tried.
  InstancePtr deal_at_random(Difficulty difficulty, Random& random, Budget& budget) const;
};

using KindPtr = std::shared_ptr<const PuzzleKind>;

}  // namespace carom
