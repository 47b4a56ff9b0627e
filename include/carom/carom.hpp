// carom's library interface: read or design a puzzle; solve, verify, play and count it.
//
//   for (const carom::Puzzle& puzzle : carom::Puzzle::read(text, "tilt")) {
//     const carom::Solution solution = puzzle.solve();
//     if (solution.answer) std::cout << *solution.answer << '\n';
//   }
//
// The library never prints or exits, and any number of threads may use it at once.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "carom/status.hpp"

namespace carom {

// Text that is no puzzle, or a word that is no move.
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& message, std::size_t line, std::size_t column)
      : std::runtime_error(message), line_(line), column_(column) {}

  // Both count from 1; they are 0 where the fault is not in a puzzle's text.
  std::size_t line() const { return line_; }
  std::size_t column() const { return column_; }

 private:
  std::size_t line_;
  std::size_t column_;
};

// A limit ended a call that has no status to say so.
class GaveUp : public std::runtime_error {
 public:
  GaveUp() : std::runtime_error("the search reached a limit") {}
};

// Of errors, warnings, captions and hints. JSON and moves are the same in every language.
enum class Language : std::uint8_t { kEnglish, kKorean };

// What is left out is unlimited.
struct SearchLimits {
  std::optional<double> seconds;
  std::optional<std::size_t> memory_bytes;    // for the search's tables
  const std::atomic<bool>* cancel = nullptr;  // set it from any thread to stop the search
  unsigned threads = 1;
};

struct Solution {
  Status status = Status::kGaveUp;
  std::optional<std::int64_t> answer;  // where it is solved and the answer is a number
  std::vector<std::string> moves;
  std::int64_t lower_bound = 0;  // where it gave up
  std::string contest_output;    // as `carom solve --format contest` prints it
  std::string json;              // as `carom solve --format json` prints it

  // From `solve_all`. The count is decimal digits, since it can outgrow 64 bits.
  std::string count;
  std::vector<std::vector<std::string>> solutions;

  // Where it gave up: the moves of the best solution that it found, if any.
  std::vector<std::string> best_found;
};

struct Advice {
  Status status = Status::kGaveUp;
  std::optional<std::int64_t> answer;
  std::vector<std::string> lines;  // what is given away beyond the answer
  std::string json;                // as `carom solve --hint` prints it
};

struct Review {
  Verdict verdict = Verdict::kUnknown;
  std::string explanation;
  std::string json;  // as `carom verify --format json` prints it
};

struct ReplayStep {
  std::string caption;  // which rule fired
  std::string board;    // lines of plain text; a large board is cut down around the action
};

// A puzzle's own options of the command, as in {{"--finish", "r3c3"}, {"--triangular", ""}}.
using PuzzleOptions = std::map<std::string, std::string>;

// Which of the best solutions are wanted.
struct Preference {
  enum class Kind : std::uint8_t { kAny, kAll, kSimplest, kShortest };  // as the command's options

  Kind kind = Kind::kAny;
  std::size_t most_listed = 0;  // for kAll
};

struct CensusOptions {
  bool reachable = false;
  bool winning = false;
  bool no_symmetry = false;
};

struct StateCounts {
  std::vector<std::uint64_t> layers;
  std::string json;  // as `carom census --format json` prints it
};

class State;

// One board, field or round. Immutable, and cheap to copy.
class Puzzle {
 public:
  // All the puzzles in a text. `kind` is a puzzle's name or a problem number; JSON needs none.
  // Like the calls below, it throws `InputError` for what the puzzle cannot take or give.
  static std::vector<Puzzle> read(std::string_view text, std::string_view kind = {},
                                  Language language = Language::kEnglish);
  // From options of which one makes the board, such as {{"--board", "english"}} or "--example".
  static Puzzle make(const PuzzleOptions& options, Language language = Language::kEnglish);
  // Legal inputs of a contest problem, as `carom generate` prints them.
  static std::vector<Puzzle> generate(std::string_view kind, std::size_t count, std::uint64_t seed,
                                      Language language = Language::kEnglish);
  // One whose optimum is `moves`. Throws `GaveUp` at a limit.
  static Puzzle design(std::string_view kind, int moves, std::uint64_t seed,
                       const SearchLimits& limits = {}, Language language = Language::kEnglish);

  std::string name() const;
  std::string json() const;
  std::vector<std::string> warnings() const;

  Puzzle with(const PuzzleOptions& options) const;
  // As `carom convert --to` writes it. Throws `GaveUp` at a limit.
  std::string convert(std::string_view format, const SearchLimits& limits = {}) const;

  Solution solve(const SearchLimits& limits = {}) const;
  // Also counts the best solutions, and lists some.
  Solution solve_all(std::size_t most_listed, const SearchLimits& limits = {}) const;
  // Each on a thread of its own, as far as the limits allow. The time limit is for each.
  static std::vector<Solution> solve_each(const std::vector<Puzzle>& puzzles,
                                          const Preference& preference = {},
                                          const SearchLimits& limits = {});
  // Level 1 gives the answer alone, and each higher one a little more, but never the last move.
  Advice hint(unsigned level, const SearchLimits& limits = {}) const;

  Review verify_moves(const std::vector<std::string>& moves, const SearchLimits& limits = {}) const;
  // Takes what the contest problem would print.
  Review verify_answer(std::string_view printed, const SearchLimits& limits = {}) const;

  // Plays moves by the plain rules, and reports the start and each step. Returns whether all were
  // legal and finished the game. A simulation takes no moves. Throws `InputError`.
  bool replay(const std::vector<std::string>& moves,
              const std::function<void(const ReplayStep&)>& on_step = {}) const;
  // The start as a picture, or with moves the whole game, as `carom show` draws it.
  std::string svg() const;
  std::string svg(const std::vector<std::string>& moves) const;

  // Throws `InputError` for a simulation.
  State start() const;

  // Both throw `GaveUp` at a limit. A census stays in memory.
  StateCounts census(const CensusOptions& options = {}, const SearchLimits& limits = {}) const;
  // The orders and colourings of a nazo puzzle's pairs that have just one solution.
  std::vector<Puzzle> permute(std::size_t most, const SearchLimits& limits = {}) const;

  // For the library's own use.
  struct Data;
  explicit Puzzle(Data data);
  const Data& data() const { return *data_; }

 private:
  std::shared_ptr<const Data> data_;
};

// A position in a game. Immutable, and cheap to copy.
class State {
 public:
  // Enough to reach a best answer; none once the game is over.
  std::vector<std::string> legal_moves() const;
  // Throws `InputError`, with the reason, for a move that the rules refuse.
  State after(const std::string& move) const;
  std::vector<std::string> moves_made() const;

  // A game for a score, such as pegs, is never won; it ends where no move is left.
  bool is_won() const;
  bool is_lost() const;
  // Bytes that are equal for positions of one puzzle with the same future, where it has them.
  std::optional<std::string> key() const;

  // The fewest moves from here to the goal, or in a game for a score those of a best ending.
  // Nothing where there are none. Throws `GaveUp` at a limit.
  std::optional<std::vector<std::string>> best_moves(const SearchLimits& limits = {}) const;
  std::optional<std::size_t> distance(const SearchLimits& limits = {}) const;

  std::string board() const;  // lines of plain text
  std::string svg() const;

 private:
  friend class Puzzle;
  struct Data;
  explicit State(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

// As the options of `carom generate --moves`.
struct DesignOrder {
  int fewest_moves = 0;
  int most_moves = fewest_moves;
  std::size_t count = 1;  // of each length
  std::uint64_t seed = 1;
  bool unique = false;
  PuzzleOptions options;
  std::optional<Puzzle> board;
};

struct Designs {
  std::vector<Puzzle> puzzles;
  bool is_complete = true;        // or else a limit, which is for each puzzle, ended it
  std::optional<Puzzle> nearest;  // to the one that it ended at
};

// Throws `InputError` for an order that makes no sense.
Designs design_set(std::string_view kind, const DesignOrder& order, const SearchLimits& limits = {},
                   Language language = Language::kEnglish);

// What a program did with one input.
struct ProgramRun {
  std::string output;
  std::string error;  // empty unless it crashed
  double seconds = 0;
  bool was_too_slow = false;
};

struct JudgeOptions {
  std::uint64_t seed = 1;
  std::optional<std::size_t> count;
  double slowness = 1;  // the program gets so many times the problem's time
  Language language = Language::kEnglish;
};

struct JudgeVerdict {
  bool is_accepted = false;
  std::string text;  // as `carom judge` prints it
  std::string json;
};

// Judges a function, on the calling thread and without the problem's worst cases. It is told how
// long it may take, and has to stop itself.
JudgeVerdict judge_function(
    std::string_view problem,
    const std::function<ProgramRun(std::string_view input, double seconds)>& program,
    const JudgeOptions& options = {});

}  // namespace carom
