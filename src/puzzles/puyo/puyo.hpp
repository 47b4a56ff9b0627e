// The parts of the puyo puzzle's definition.
#pragma once

#include "model/definition.hpp"
#include "puzzles/puyo/rules.hpp"

namespace carom::puyo {

inline constexpr Quantity kRows{
    "the number of rows", {1, kVisibleRows + 1}, {kVisibleRows, kVisibleRows}};
inline constexpr Quantity kCols{"the number of columns", {kWidth, kWidth}};

KindPtr kind();

std::vector<Field> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Field& field);
Field read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Field& field);

Result solve(const Field& field, Budget& budget);
Result solve_plainly(const Field& field, Budget& budget);
std::unique_ptr<Playback> play(const Field& field, const Moves& moves);
Field random_small(Random& random);

// For the judge.
ExaminerPtr examiner(int problem);
std::vector<const Mistake*> mistakes();
Guess guess(const Field& field, const Question& question);

}  // namespace carom::puyo
