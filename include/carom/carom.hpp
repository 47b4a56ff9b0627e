// carom's library interface: read a puzzle, solve it, replay it.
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

// What is left out is unlimited.
struct SearchLimits {
  std::optional<double> seconds;
  std::optional<std::size_t> memory_bytes;    // for the search's tables
  const std::atomic<bool>* cancel = nullptr;  // set it from any thread to stop the search
};

struct Solution {
  Status status = Status::kGaveUp;
  std::optional<std::int64_t> answer;  // where it is solved and the answer is a number
  std::vector<std::string> moves;
  std::int64_t lower_bound = 0;  // where it gave up
  std::string contest_output;    // as `carom solve --format contest` prints it
  std::string json;              // as `carom solve --format json` prints it
};

struct ReplayStep {
  std::string caption;  // which rule fired
  std::string board;    // lines of plain text; a large board is cut down around the action
};

// One board, field or round. Immutable, and cheap to copy.
class Puzzle {
 public:
  // All the puzzles in a text. `kind` is a puzzle's name or a problem number; JSON needs none.
  // Throws `InputError`.
  static std::vector<Puzzle> read(std::string_view text, std::string_view kind = {});

  std::string name() const;
  std::string json() const;
  std::vector<std::string> warnings() const;

  Solution solve(const SearchLimits& limits = {}) const;

  // Plays moves by the plain rules, and reports the start and each step. Returns whether all were
  // legal and finished the game. A simulation takes no moves. Throws `InputError`.
  bool replay(const std::vector<std::string>& moves,
              const std::function<void(const ReplayStep&)>& on_step = {}) const;

 private:
  struct Data;
  explicit Puzzle(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

}  // namespace carom
