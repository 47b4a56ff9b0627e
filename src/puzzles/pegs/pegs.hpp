// The parts of the pegs puzzle's definition.
#pragma once

#include "puzzle/definition.hpp"
#include "puzzle/kit/test_kit.hpp"
#include "puzzles/pegs/rules.hpp"

namespace carom::pegs {

inline constexpr Quantity kBoardCount{"the number of boards", {1, 1'000'000}, {1, 100}};
inline constexpr std::string_view kSymbols = ".o#";
inline constexpr Quantity kRows{"the number of rows", {1, 64}, {5, 5}};
inline constexpr Quantity kCols{"the number of columns", {1, 64}, {9, 9}};
inline constexpr Quantity kHoles{"the number of holes", {1, 128}, {33, 33}};
inline constexpr Quantity kPegs{"the number of pegs", {0, 128}, {0, 8}};

KindPtr kind();

std::vector<Board> read_boards(TextReader& reader, int problem);
std::vector<Game> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Game& game);
Game read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Game& game);
std::string write_output(const Game& game, const Result& result, int problem);
bool also_accepts(const Game& game, const Result& result, int problem,
                  const std::vector<std::string>& words);
Codec drawing_codec();
std::vector<Setting> settings();
Game configure(std::optional<Game> given, const Settings& settings);

Result solve(const Game& game, Budget& budget);
Result answer(const Game& game, const Query& query, Budget& budget);
Playback play(const Game& game, const Moves& moves);
Game random_small(Random& random);
Census census(const Game& game, const CensusQuery& query, Enumerator& enumerator);
Game design(const DesignGoal& wanted, Random& random, Budget& budget);

// For the site.
Handling handling();

// For the judge.
using Boards = std::vector<Board>;  // one input
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes();
Prediction predict(const Boards& boards, const Hypothesis& hypothesis);

}  // namespace carom::pegs
