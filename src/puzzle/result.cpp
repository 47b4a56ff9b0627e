#include "puzzle/result.hpp"

namespace carom {

Result Result::solved(Answer answer, Moves moves) {
  return {.answer = std::move(answer), .moves = std::move(moves)};
}

Result Result::solved_in(Moves moves) {
  const auto count = static_cast<std::int64_t>(moves.size());
  return solved(count, std::move(moves));
}

Result Result::unsolvable(Message why) {
  return {.status = Status::kUnsolvable, .reason = std::move(why)};
}

std::optional<Answer> answer_if(bool may_end, std::int64_t answer) {
  return may_end ? std::optional<Answer>(answer) : std::nullopt;
}

// Copying a short string is far quicker than making it.
Result Result::walked(std::int64_t answer, std::vector<Direction> walk) {
  return {.answer = answer, .walk = std::move(walk)};
}

Moves names_of(const std::vector<Direction>& ways) {
  const Moves four(kDirectionNames.begin(), kDirectionNames.end());
  Moves names;
  names.reserve(ways.size());
  for (const Direction way : ways) names.push_back(four[index_of(way)]);
  return names;
}

Result Result::over_limit() {
  return {.status = Status::kOverLimit};
}

}  // namespace carom
