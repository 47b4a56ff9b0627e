// The parts of the tilt puzzle's definition.
#pragma once

#include "puzzle/definition.hpp"
#include "puzzle/kit/test_kit.hpp"
#include "puzzles/tilt/rules.hpp"

namespace carom::tilt {

inline constexpr int kMaxSide = 128;
inline constexpr std::string_view kSymbols = ".#ORGB";  // G is another way to write R
inline constexpr Quantity kRows{"the number of rows", {1, kMaxSide}, {3, 10}};
inline constexpr Quantity kCols{"the number of columns", {1, kMaxSide}, {3, 10}};

inline constexpr int kContestLimit = 10;
inline constexpr ContestLimits kJudgeLimits{2, 512};
inline constexpr ContestProblem kFewestTilts{13460, "the fewest tilts if ten suffice, or -1",
                                             kJudgeLimits};
inline constexpr ContestProblem kYesOrNo{13459, "1 if ten tilts suffice, or 0", kJudgeLimits};
inline constexpr ContestProblem kWithLetters{15644, "as 13460, and then the tilts as letters LRUD",
                                             kJudgeLimits};
inline constexpr ContestProblem kNoLimit{15653, "the fewest tilts, however many, or -1",
                                         kJudgeLimits};

// By direction.
inline constexpr std::string_view kLetters = "URDL";

KindPtr kind();

std::vector<AnySetup> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Board& board);
Board read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Board& board);
Codec drawing_codec();
std::string write_output(const Board& board, const Result& result, int problem);
bool also_accepts(const Board& board, const Result& result, int problem,
                  const std::vector<std::string>& words);

Result solve(const Board& board, Budget& budget);
Playback play(const Board& board, const Moves& moves);
Result answer(const Board& board, const Query& query, Budget& budget);
Board random_small(Random& random);
Census census(const Board& board, const CensusQuery& query, Enumerator& enumerator);
std::vector<Setting> design_settings();
Board design(const DesignGoal& wanted, Random& random, Budget& budget);

// For the site.
Handling handling();

// For the judge.
using Letters = Grid<char>;  // a board as the contest writes it
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes(int problem);
Prediction predict(const Letters& board, const Hypothesis& hypothesis);

}  // namespace carom::tilt
