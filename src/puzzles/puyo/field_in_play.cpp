#include "puzzles/puyo/field_in_play.hpp"

#include <algorithm>

#include "puzzles/puyo/field_scene.hpp"

namespace carom::puyo {
namespace {

Message describe_pop(const Pop& popped, int chain) {
  std::vector<Message> groups;
  for (const Group& group : popped.groups) {
    groups.emplace_back("group of puyos\4{} {}", group.cells.size(), color_name(group.color));
  }
  Message what("{} pop", listed(groups));
  if (!popped.garbage.empty())
    what = {"{}, and take {} garbage along", what, popped.garbage.size()};
  if (!popped.cracked.empty())
    what = {"{}, and crack {} hard garbage", what, popped.cracked.size()};
  return {"chain {}: {}, for {} points", chain, what, score_of(popped, chain)};
}

Message describe_placement(const Step& pair, Placement placement) {
  const char* const pivot = color_name(pair.pivot);
  const char* const partner = color_name(pair.partner);
  if (is_vertical(placement.partner)) {
    return {placement.partner == Direction::kUp ? "{} lands in column {}, under {}"
                                                : "{} lands in column {}, on top of {}",
            pivot, placement.col, partner};
  }
  return {"{} lands in column {}, and {} in column {}", pivot, placement.col, partner,
          placement.partner_col()};
}

ChainStory story_of(const Chain& chain, const Field& after) {
  ChainStory story{chain, {}, std::ssize(after.find_all(kEmpty)) == after.size()};
  for (const Pop& popped : chain) {
    story.scores.push_back(score_of(popped, static_cast<int>(story.scores.size()) + 1));
  }
  return story;
}

Message task_of(const Game& game) {
  if (game.goal) return game.goal->describe();
  if (!game.steps.empty()) return "the steps are played as recorded, and the longest chain counts";
  return "groups of four or more pop together, and then the rest falls";
}

}  // namespace

FieldInPlay::FieldInPlay(const Game& game)
    : game_(game), field_(game.field), ids_(field_.rows(), kWidth), caption_(task_of(game)) {
  for (const Cell cell : ids_.cells()) ids_[cell] = ids_.index(cell);
}

bool FieldInPlay::tick() {
  if (stage_ != Stage::kPlaying) return false;
  // The start does not pop by itself where there is a step to set it off.
  const bool may_pop = steps_played_ > 0 || (!game_.goal && !can_step_as_recorded());
  if (fall() || (may_pop && pop_groups())) return true;
  if (game_.goal) return go_on_towards_goal();
  go_on_as_recorded();
  return true;
}

std::optional<Answer> FieldInPlay::answer() const {
  return answer_if(stage_ == Stage::kFinished, game_.goal ? chain() : std::ssize(longest_.rounds));
}

void FieldInPlay::annotate(Result& result) const {
  Result told = chain_result(game_.goal ? story_of(history_.last, field_) : longest_);
  result.details = std::move(told.details);
  result.remarks = std::move(told.remarks);
}

Scene FieldInPlay::scene() const {
  Scene scene = field_scene(field_, ids_, popped_, game_.steps, steps_played_);
  scene.counters = {{"chain", chain()}, {"score", score_}};
  if (is_record())
    scene.counters.insert(scene.counters.begin(), {"longest chain", std::ssize(longest_.rounds)});
  return scene;
}

const Step* FieldInPlay::next_step() const {
  return steps_played_ < game_.steps.size() ? &game_.steps[steps_played_] : nullptr;
}

bool FieldInPlay::can_step_as_recorded() const {
  return next_step() != nullptr && (!next_step()->is_pair() || next_step()->placed);
}

bool FieldInPlay::fall() {
  const std::vector<Fall> falls = settle(field_);
  if (falls.empty()) return false;
  for (const Fall& each : falls) ids_[each.to] = ids_[each.from];
  popped_ = {};
  caption_ = counted(std::ssize(falls), "{} puyo falls", "{} puyos fall");
  if (chain() == 0) caption_ = {"the field is not settled: {}", caption_};
  return true;
}

bool FieldInPlay::pop_groups() {
  Pop popped = pop(field_);
  if (popped.groups.empty()) return false;
  history_.last.push_back(popped);
  if (chain() > std::ssize(longest_.rounds)) longest_ = story_of(history_.last, field_);
  score_ += score_of(popped, chain());
  caption_ = describe_pop(popped, chain());
  popped_ = std::move(popped);
  return true;
}

void FieldInPlay::go_on_as_recorded() {
  if (can_step_as_recorded()) return play_step(next_step()->placed.value_or(Placement{}));
  end(Stage::kFinished,
      is_record() ? Message("the record ends, and its longest chain is {}", longest_.rounds.size())
                  : Message("no group of four is left, so the chain ends at {}", chain()));
}

// Returns false where a pair waits to be placed.
bool FieldInPlay::go_on_towards_goal() {
  if (steps_played_ > 0 && is_met(game_.goal.value(), field_, history_)) {
    end(Stage::kFinished, "the goal is met");
  } else if (steps_played_ > 0 && is_topped_out(field_)) {
    end(Stage::kLost, {"column {}, where pairs enter, is full", kEntryColumn});
  } else if (next_step() == nullptr) {
    end(Stage::kLost, "no step is left, and the goal is not met");
  } else if (next_step()->is_pair()) {
    return false;
  } else {
    play_step({});
  }
  return true;
}

void FieldInPlay::play_step(Placement placement) {
  const Step& step = *next_step();
  const auto landings = drop(field_, step, placement);
  for (std::size_t i = 0; i < landings.size(); ++i) {
    if (landings[i]) ids_[*landings[i]] = id_in_step(steps_played_, i);
  }
  caption_ = step.is_pair()
                 ? Message("move {}: {}", ++pairs_played_, describe_placement(step, placement))
                 : Message("{} garbage comes down", landings.size());
  const auto lost = std::count(landings.begin(), landings.end(), std::nullopt);
  if (lost > 0) caption_ = {"{}; no room for {}", caption_, lost};
  ++steps_played_;
  popped_ = {};
  history_.add({});
}

void FieldInPlay::end(Stage stage, Message why) {
  stage_ = stage;
  popped_ = {};
  caption_ = std::move(why);
}

std::optional<Message> Nazo::refusal(Placement placement) const {
  if (const Step* const step = next_step(); step != nullptr && !step->may_go(placement))
    return Message("this pair has to go to {}", name_of(step->placed.value()));
  return obstacle(field_, placement);
}

Action Nazo::action(Placement placement) const {
  Cell free{kAllRows - 1, placement.col};
  while (free.row > 0 && field_[free] != kEmpty) --free.row;
  return {name_of(placement), free, {"column {}", placement.col}, placement.partner};
}

}  // namespace carom::puyo
