#include "bridge/bridge.hpp"

#include <gmock/gmock.h>

#include "puzzle/kit/mutations.hpp"
#include "puzzle/solve.hpp"
#include "service/catalog.hpp"
#include "support/puzzles.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;

std::string reply_to(std::string_view request) {
  bridge::Memory memory;
  return bridge::respond(request, memory);
}

Case small_case(const KindPtr& kind, Random& random) {
  return {.puzzle = kind->info().name, .instance = kind->random_small(random)};
}

Value random_stroke(const Instance& puzzle, Random& random) {
  const Editor editor = puzzle.editor();
  if (!editor.pickers.empty() && random.percent(30)) {
    const Picker picker = random.pick(editor.pickers);
    return Value::Object{{"tool", picker.id}, {"value", random.pick(picker.options).value}};
  }
  const Grid<Tile> tiles = editor.scene.value_or(puzzle.play({}).scene()).tiles;
  return Value::Object{
      {"tool", random.pick(editor.tools).id},
      {"at", random_cell(tiles, random)},
      {"from", editor.movable.empty() ? Value() : Value(random.pick(editor.movable))},
      {"side", name_of(random.pick(kDirections))},
      {"value", "7"}};
}

TEST(Bridge, AnyStrokeGivesAReadablePuzzleOrARefusal) {
  int editable = 0;
  for (const KindPtr& kind : all_kinds()) {
    Random first(0);
    if (kind->random_small(first)->editor().tools.empty()) continue;
    ++editable;
    int changed = 0;
    for (int seed = 0; seed < 60; ++seed) {
      Random random(seed);
      const Case puzzle = small_case(kind, random);
      const std::string reply =
          reply_to(Value(Value::Object{{"ask", "edit"},
                                       {"text", puzzle.json()},
                                       {"stroke", random_stroke(*puzzle.instance, random)}})
                       .json());
      JsonDocument document = JsonDocument::parse(reply, 0);
      if (const auto text = JsonNode(document).optional("text")) {
        changed += read_one("", text->text("a text")).json() != puzzle.json() ? 1 : 0;
      } else {
        EXPECT_THAT(reply, HasSubstr("expected")) << puzzle.json();
      }
    }
    EXPECT_GT(changed, 5) << kind->info().name;
  }
  EXPECT_GE(editable, 9);
}

// Each action is legal, and advice after it agrees with the rules and with the advice before.
void check_actions(const Instance& puzzle, Budget& budget) {
  const Result best = puzzle.solve_after({}, budget);
  const Objective objective = puzzle.info().objective;
  std::optional<std::int64_t> best_by_actions;
  for (const Action& action : puzzle.actions({})) {
    Moves moves{action.move};
    Outcome outcome = puzzle.play(moves).play_to_end(budget);
    ASSERT_NE(outcome.ending, Ending::kIllegal) << action.move;
    if (outcome.ending == Ending::kLost) continue;
    if (outcome.ending != Ending::kFinished || objective == Objective::kLowest ||
        objective == Objective::kHighest) {
      const Result rest = puzzle.solve_after(moves, budget);
      if (!rest.answer) continue;
      moves.insert(moves.end(), rest.moves.begin(), rest.moves.end());
      outcome = puzzle.play(moves).play_to_end(budget);
    }
    const auto achieved = std::get<std::int64_t>(outcome.answer.value());
    const std::int64_t other = best_by_actions.value_or(achieved);
    best_by_actions =
        objective == Objective::kHighest ? std::max(achieved, other) : std::min(achieved, other);
  }
  if (best.answer && best.moves.empty()) return;
  ASSERT_EQ(best_by_actions.has_value(), best.answer.has_value());
  if (best.answer && objective != Objective::kAnyWay) {
    EXPECT_EQ(best_by_actions, best.number());
  }
}

TEST(Bridge, TheBestActionLeadsToTheBestAnswer) {
  int played = 0;
  for (const KindPtr& kind : all_kinds()) {
    for (int seed = 0; seed < 150 && kind->deals(); ++seed) {
      Random random(seed);
      const Case puzzle = small_case(kind, random);
      Budget budget;
      if (!puzzle.instance->is_playable()) continue;
      const Ending start = puzzle.instance->play({}).play_to_end(budget).ending;
      if (start != Ending::kUnfinished && puzzle.instance->info().objective != Objective::kLowest)
        continue;
      SCOPED_TRACE(puzzle.json());
      check_actions(*puzzle.instance, budget);
      ++played;
    }
  }
  EXPECT_GT(played, 300);
}

// Of the second case.
std::string text_after_stroke(const char* puzzle, const std::string& text, Value::Object stroke) {
  const std::string reply = reply_to(Value(Value::Object{{"ask", "edit"},
                                                         {"puzzle", puzzle},
                                                         {"text", text},
                                                         {"index", 1},
                                                         {"stroke", std::move(stroke)}})
                                         .json());
  JsonDocument document = JsonDocument::parse(reply, 0);
  const auto changed = JsonNode(document).optional("text");
  return changed ? std::string(changed->text("a text")) : reply;
}

TEST(Bridge, AnEditLeavesTheRestOfAPostAlone) {
  const auto post = [](const std::string& second) {
    return "\xEF\xBB\xBF반례\xC2\xA0두 개:\n3 5\n#####\n#RBO#\n#####\n=> -1\n\n/*\n" + second +
           " */\nThanks for reading\n";
  };
  const std::string before = post(" * 3 6\n * ######\n * #B.RO#\n * ######\n");
  EXPECT_EQ(text_after_stroke("tilt", before, {{"tool", "wall"}, {"at", Cell{1, 2}}}),
            post(" * 3 6\n * ######\n * #B#RO#\n * ######\n"));
}

TEST(Bridge, ABoardThatGrowsKeepsItsMargin) {
  EXPECT_EQ(text_after_stroke("tilt", "RO\nRO\n\nand\n> R.O\n> ...\nThanks for reading\n",
                              {{"tool", "rows"}, {"value", "3"}}),
            "RO\nRO\n\nand\n> R.O\n> ...\n> ...\nThanks for reading\n");
}

TEST(Bridge, AnEditChangesOneOfTwinsInAnArray) {
  const std::string twin = R"({"puzzle": "tilt", "grid": ["R.O"]})";
  const auto array = [&](const std::string& second) {
    return "[" + twin + ",\n " + second + ",\n " + twin + "]";
  };
  EXPECT_EQ(text_after_stroke("", array(twin), {{"tool", "wall"}, {"at", Cell{0, 1}}}),
            array(R"({"puzzle":"tilt","version":1,"grid":["R#O"]})"));
}

TEST(Bridge, AFormThatCannotHoldAnEditGivesWayForThatCaseAlone) {
  EXPECT_THAT(text_after_stroke("", "Round one: 0123+40+00010203+14\n7650+42+E2302B12+C9\n",
                                {{"tool", "turn"}, {"value", "no"}}),
              testing::StartsWith("Round one: 0123+40+00010203+14\n{\"puzzle\":\"ricochet\""));
}

TEST(Bridge, AnErrorHasItsPlace) {
  EXPECT_THAT(reply_to(R"({"ask":"read","puzzle":"trucks","text":"1 1 10\n x"})"),
              HasSubstr(R"("line":2,"column":2)"));
  EXPECT_THAT(reply_to(R"({"ask":"dance"})"), HasSubstr("a known request"));
}

}  // namespace
}  // namespace carom::test
