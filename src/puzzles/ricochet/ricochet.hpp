// The parts of the ricochet puzzle's definition.
#pragma once

#include "puzzle/definition.hpp"
#include "puzzle/kit/test_kit.hpp"
#include "puzzles/ricochet/rules.hpp"

namespace carom::ricochet {

inline constexpr Quantity kRobotCount{"the number of robots", {1, kMaxRobots}, {1, 4}};
inline constexpr Quantity kWidth{"the width", {1, kMaxSide}, {1, 10}};
inline constexpr Quantity kHeight{"the height", {1, kMaxSide}, {1, 10}};
inline constexpr Quantity kMoveLimit{"the move limit", {0, 1'000'000'000}, {1, 10}};

KindPtr kind();

std::vector<AnySetup> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Round& round);
std::string write_output(const Round& round, const Result& result, int problem);
Round read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Round& round);

Codec drawing_codec();
Codec game_id_codec();
Codec dump_codec();
Codec cox_codec();
std::vector<Setting> settings();
std::vector<Setting> design_settings();
Round configure(std::optional<Round> given, const Settings& settings);

Message describe_rules(const Round& round);
Result answer(const Round& round, const Query& query, Budget& budget);
Clue clue(const Round& round, const Moves& solution);
Result solve(const Round& round, Budget& budget);
Playback play(const Round& round, const Moves& moves);
Round random_small(Random& random);
Census census(const Round& round, const CensusQuery& query, Enumerator& enumerator);
Round for_census(Round round, const CensusQuery& query);
std::vector<SurveyJob> survey();
Round design(const DesignGoal& wanted, Random& random, Budget& budget);

// For the site.
Handling handling();
Editor editor(const Round& round);
void edit(Round& round, const Stroke& stroke);
Round after_moves(const Round& round, const Moves& made);
Team team_of(Color color);

// For the judge.
struct ContestBoard {
  Grid<char> letters;
  int limit = 0;
};
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes();
Prediction predict(const ContestBoard& board, const Hypothesis& hypothesis);

}  // namespace carom::ricochet
