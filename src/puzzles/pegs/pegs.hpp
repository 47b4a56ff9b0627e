// The parts of the pegs puzzle's definition.
#pragma once

#include "model/definition.hpp"
#include "puzzles/pegs/rules.hpp"

namespace carom::pegs {

inline constexpr Quantity kBoardCount{"the number of boards", {1, 1'000'000}, {1, 100}};
inline constexpr Quantity kRows{"the number of rows", {1, 64}, {5, 5}};
inline constexpr Quantity kCols{"the number of columns", {1, 64}, {9, 9}};
inline constexpr Quantity kHoles{"the number of holes", {1, 64}, {33, 33}};
inline constexpr Quantity kPegs{"the number of pegs", {0, 64}, {0, 8}};

KindPtr kind();

std::vector<Board> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Board& board);
Board read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Board& board);
std::string write_output(const Board& board, const Result& result, int problem);
bool also_accepts(const Board& board, const Result& result, int problem,
                  const std::vector<std::string>& words);

Result solve(const Board& board, Budget& budget);
Result solve_plainly(const Board& board, Budget& budget);
std::unique_ptr<Playback> play(const Board& board, const Moves& moves);
Board random_small(Random& random);

// For the judge.
using Boards = std::vector<Board>;  // one input
ExaminerPtr examiner(int problem);
std::vector<const Mistake*> mistakes();
Guess guess(const Boards& boards, const Question& question);

}  // namespace carom::pegs
