// The parts of the puyo puzzle's definition.
#pragma once

#include "puzzle/definition.hpp"
#include "puzzle/kit/test_kit.hpp"
#include "puzzles/puyo/game.hpp"

namespace carom::puyo {

inline constexpr Quantity kRows{"the number of rows", {1, kAllRows}, {kVisibleRows, kVisibleRows}};
inline constexpr Quantity kCols{"the number of columns", {kWidth, kWidth}};
inline constexpr Quantity kSteps{"the number of steps", {0, 500}, {0, 0}};
inline constexpr int kMostInGoal = 999;

KindPtr kind();

std::vector<AnySetup> read_contest(TextReader& reader, int problem);
std::optional<std::string> write_contest(const Game& game);
Game read_json(const JsonNode& object, Warnings& warnings);
Value::Object write_json(const Game& game);
// The lowest puyo in the leftmost column that has a gap under it.
std::optional<Cell> floating_puyo(Grid<char> rows);
inline constexpr const char* kNotSettled =
    "the field is not settled: this puyo has a gap under it, so everything falls first";

inline constexpr Setting kKeepPlacedSetting{"--keep-placed", nullptr,
                                            "Nazo: pairs that the input has placed stay there"};
Game configure(Game game, const Settings& settings);

Codec ips_codec();
Codec puyop_codec();
Codec nexus_codec();
Codec pon2_codec();

Result solve(const Game& game, Budget& budget);
Result answer(const Game& game, const Query& query, Budget& budget);

Game random_small(Random& random);
// Its goal is of this kind, and is often one that can be met.
Game random_nazo(GoalKind goal_kind, int pairs, Random& random);

std::vector<Setting> design_settings();
Game design(const DesignGoal& wanted, Random& random, Budget& budget);
using OnShorterChain = std::function<void(const Field& field, int length)>;
// Of the first so many colours, and with so many puyos that the chain leaves over.
Field field_with_chain(int length, int colors, int leftovers, Random& random, Budget& budget,
                       const OnShorterChain& on_shorter);
Game design_nazo(const DesignGoal& wanted, Random& random, Budget& budget);
void permute(const Game& game, const std::function<bool(AnySetup)>& visit, Budget& budget);

// For the site.
Handling handling();

// For the judge.
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes();
Prediction predict(const Field& field, const Hypothesis& hypothesis);

}  // namespace carom::puyo
