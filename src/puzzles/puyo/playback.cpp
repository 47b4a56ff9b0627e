// A placement, a pop and the fall after it are each a step of the playback.

#include <algorithm>

#include "puzzles/puyo/field_scene.hpp"
#include "puzzles/puyo/nazo_rules.hpp"
#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

Message describe_pop(const Pop& popped, int chain) {
  std::vector<Message> groups;
  for (const Group& group : popped.groups) {
    groups.emplace_back("{0} {1}", group.cells.size(),
                        color_name(group.color));  // numbered, to be translated apart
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

class PuyoPlayback final : public Playback {
 public:
  PuyoPlayback(const Game& game, std::vector<Placement> placements)
      : game_(game),
        placements_(std::move(placements)),
        field_(game.field),
        ids_(field_.rows(), kWidth),
        caption_(task()) {
    for (const Cell cell : ids_.cells()) ids_[cell] = ids_.index(cell);
  }

  std::int64_t advance(std::int64_t /*most*/) override {
    if (ending_ == Ending::kFinished && moves_played_ < placements_.size()) {
      ++moves_played_;
      return end(Ending::kIllegal, "the goal is already met, so no move may follow");
    }
    if (ending_) return 0;
    // The start does not pop by itself where there is a step to set it off.
    const bool may_pop = steps_played_ > 0 || (!game_.goal && !can_step());
    if (fall() || (may_pop && pop_groups())) return 1;
    return game_.goal ? advance_nazo() : advance_record();
  }

  Message caption() const override { return caption_; }

  Scene scene() const override {
    Scene scene = field_scene(field_, ids_, popped_, game_.steps, steps_played_);
    scene.counters = {{"chain", chain()}, {"score", score_}};
    if (is_record()) scene.counters.insert(scene.counters.begin(), {"longest chain", longest_});
    return scene;
  }

  Outcome outcome() const override {
    Outcome outcome{ending_.value_or(Ending::kUnfinished), std::nullopt, moves_played_};
    if (ending_ == Ending::kFinished) outcome.answer = game_.goal ? chain() : longest_;
    return outcome;
  }

 private:
  bool is_record() const { return !game_.goal && !game_.steps.empty(); }
  int chain() const { return static_cast<int>(history_.last.size()); }

  bool can_step() const {
    return steps_played_ < game_.steps.size() &&
           (!game_.steps[steps_played_].is_pair() || moves_played_ < placements_.size());
  }

  Message task() const {
    if (game_.goal) return game_.goal->describe();
    if (is_record()) return "the steps are played as recorded, and the longest chain counts";
    return "groups of four or more pop together, and then the rest falls";
  }

  std::int64_t end(Ending ending, Message why) {
    // What is lost before the first move is no move's fault.
    ending_ = ending == Ending::kLost && moves_played_ == 0 ? Ending::kUnfinished : ending;
    popped_ = {};
    caption_ = std::move(why);
    return 1;
  }

  bool fall() {
    const std::vector<Fall> falls = settle(field_);
    if (falls.empty()) return false;
    for (const Fall& each : falls) ids_[each.to] = ids_[each.from];
    popped_ = {};
    caption_ = counted(std::ssize(falls), "{} puyo falls", "{} puyos fall");
    if (chain() == 0) caption_ = {"the field is not settled: {}", caption_};
    return true;
  }

  bool pop_groups() {
    Pop popped = pop(field_);
    if (popped.groups.empty()) return false;
    history_.last.push_back(popped);
    longest_ = std::max(longest_, chain());
    score_ += score_of(popped, chain());
    caption_ = describe_pop(popped, chain());
    popped_ = std::move(popped);
    return true;
  }

  std::int64_t advance_record() {
    if (can_step()) return play_step();
    if (!is_record())
      return end(Ending::kFinished, {"no group of four is left, so the chain ends at {}", chain()});
    return end(Ending::kFinished, {"the record ends, and its longest chain is {}", longest_});
  }

  std::int64_t advance_nazo() {
    if (steps_played_ > 0 && is_met(*game_.goal, field_, history_))
      return end(Ending::kFinished, "the goal is met");
    if (steps_played_ > 0 && is_topped_out(field_))
      return end(Ending::kLost, {"column {}, where pairs enter, is full", kEntryColumn});
    if (steps_played_ == game_.steps.size())
      return end(Ending::kLost, "no step is left, and the goal is not met");
    if (!can_step()) return 0;
    if (game_.steps[steps_played_].is_pair()) {
      if (auto why = obstacle(field_, placements_[moves_played_])) {
        ++moves_played_;
        return end(Ending::kIllegal, std::move(*why));
      }
    }
    return play_step();
  }

  std::int64_t play_step() {
    const Step& step = game_.steps[steps_played_];
    const Placement placement = step.is_pair() ? placements_[moves_played_++] : Placement{};
    const auto landings = drop(field_, step, placement);
    for (std::size_t i = 0; i < landings.size(); ++i) {
      if (landings[i]) ids_[*landings[i]] = id_in_step(steps_played_, i);
    }
    caption_ = step.is_pair()
                   ? Message("move {}: {}", moves_played_, describe_placement(step, placement))
                   : Message("{} garbage comes down", landings.size());
    const auto lost = std::count(landings.begin(), landings.end(), std::nullopt);
    if (lost > 0) caption_ = {"{}; no room for {}", caption_, lost};
    ++steps_played_;
    popped_ = {};
    history_.add({});
    return 1;
  }

  const Game& game_;
  std::vector<Placement> placements_;
  Field field_;
  Grid<std::int64_t> ids_;
  Message caption_;
  Pop popped_;  // in the step that was played last
  History history_;
  std::size_t steps_played_ = 0;
  std::size_t moves_played_ = 0;
  int longest_ = 0;
  std::int64_t score_ = 0;
  std::optional<Ending> ending_;
};

}  // namespace

std::unique_ptr<Playback> play(const Game& game, const Moves& moves) {
  return std::make_unique<PuyoPlayback>(
      game,
      game.goal ? parse_moves(moves, parse_placement, kPlacementForm) : recorded_placements(game));
}

}  // namespace carom::puyo
