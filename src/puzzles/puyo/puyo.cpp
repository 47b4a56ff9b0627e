#include "puzzles/puyo/puyo.hpp"

#include "puzzle/derive.hpp"
#include "puzzles/puyo/field_in_play.hpp"
#include "puzzles/puyo/solver/nazo_search.hpp"

namespace carom::puyo {
namespace {

Variant nazo_variant(PuzzleInfo info) {
  info.objective = Nazo::kObjective;
  info.answer_one = info.answer_many = "the goal is met with a chain of {}";
  info.moves_a_grade = 1;
  info.asks = {Ask::kAll};
  return {+[](const Game& game) { return game.goal.has_value(); }, start_state<Nazo>,
          std::move(info)};
}

}  // namespace

Game configure(Game game, const Settings& /*settings*/) {
  if (!game.goal) throw BadInput(0, {"{} is for a puzzle with a goal", kKeepPlacedSetting.flag});
  for (Step& step : game.steps) step.is_fixed = step.placed.has_value();
  return game;
}

KindPtr kind() {
  auto puyo = derive<FieldInPlay>({
      .name = "puyo",
      .title = "Puyo Puyo chains",
      .answer_one = "a chain of {}",
      .answer_many = "a chain of {}",
      .problems = {{11559, "how many rounds pop something", {1, 256}}},
      .topic = Topic::kSearchInSimulation,
      .shape = {.symbols = ".RGBPY"},
      .limits = {kRows, kCols, kSteps},
      .still = Still::kPanels,
      .settings = {kKeepPlacedSetting},
      .design_settings = design_settings(),
      .is_guessed = true,
  });
  puyo.variant = nazo_variant(puyo.info);
  puyo.formats = {read_contest, write_contest, read_json, write_json};
  puyo.formats.codecs = {ips_codec(), puyop_codec(), nexus_codec(), pon2_codec()};
  puyo.random_small = random_small;
  puyo.test_kit = test_kit;
  puyo.solver = {solve, answer, has_solution_with_chain};
  puyo.site = handling();
  puyo.design = design;
  puyo.permute = permute;
  puyo.configure = configure;
  return make_kind(std::move(puyo));
}

}  // namespace carom::puyo
