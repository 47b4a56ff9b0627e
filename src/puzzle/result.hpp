// What solving a puzzle gives.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "carom/status.hpp"
#include "core/budget.hpp"
#include "core/count.hpp"
#include "core/value.hpp"
#include "text/message.hpp"

namespace carom {

using NumberList = std::vector<std::int64_t>;
// A number, the rows of a picture, or all the numbers that the contest wants printed.
using Answer = std::variant<std::int64_t, std::vector<std::string>, NumberList>;

// The answer, where the game may end here.
std::optional<Answer> answer_if(bool may_end, std::int64_t answer);

// Moves are words without spaces or commas, in each puzzle's own notation.
using Moves = std::vector<std::string>;

struct Result {
  Status status = Status::kSolved;
  std::optional<Answer> answer;  // set exactly when solved
  Moves moves;
  // A fast solver's moves where they can be a million steps. `solve` turns them into `moves`.
  std::vector<Direction> walk;
  Value::Object details;          // the puzzle's own keys in the JSON result
  std::vector<Message> warnings;  // broken promises that show only in play

  std::vector<Message> remarks;  // what `details` says, for people
  Message reason;                // why it is unsolvable, where an argument shows it

  // For `Ask::kAll`. The first of `solutions` is `moves`.
  std::optional<Count> solution_count;
  std::vector<Moves> solutions;

  // Where the search gave up.
  std::int64_t lower_bound = 0;
  StopReason stop_reason = StopReason::kTime;
  std::optional<BestSoFar> best;
  bool counts_sweeps = false;  // in the bound and the cost, which otherwise are like the answer

  double seconds = 0;

  static Result solved(Answer answer, Moves moves = {});
  static Result solved_in(Moves moves);
  static Result walked(std::int64_t answer, std::vector<Direction> walk);
  static Result unsolvable(Message why = {});
  static Result over_limit();

  std::int64_t number() const { return std::get<std::int64_t>(answer.value()); }
};

// A search's own moves in the puzzle's notation: `name_of` is found by the move's type.
template <class Move>
Moves names_of(const std::vector<Move>& moves) {
  Moves names;
  names.reserve(moves.size());
  for (const Move& move : moves) names.emplace_back(name_of(move));
  return names;
}

Moves names_of(const std::vector<Direction>& ways);

}  // namespace carom
