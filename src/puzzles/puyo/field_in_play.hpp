// A field in play by the plain rules. A drop, a pop and the fall after it are each a step.
#pragma once

#include "puzzle/rules.hpp"
#include "puzzles/puyo/nazo_rules.hpp"
#include "puzzles/puyo/solver/findings.hpp"

namespace carom::puyo {

// By itself it plays a field's own chain, or a recorded game.
class FieldInPlay {
 public:
  using Setup = Game;

  explicit FieldInPlay(const Game& game);

  bool tick();
  std::int64_t tick_cost() const { return field_.size(); }
  std::optional<Answer> answer() const;
  void annotate(Result& result) const;
  Message caption() const { return caption_; }
  Scene scene() const;

 private:
  friend class Nazo;
  enum class Stage : std::uint8_t { kPlaying, kFinished, kLost };

  bool is_record() const { return !game_.goal && !game_.steps.empty(); }
  int chain() const { return static_cast<int>(history_.last.size()); }
  // Null after the last.
  const Step* next_step() const;
  bool can_step_as_recorded() const;

  bool fall();
  bool pop_groups();
  void go_on_as_recorded();
  bool go_on_towards_goal();
  void play_step(Placement placement);
  void end(Stage stage, Message why);

  const Game& game_;
  Field field_;
  History history_;
  std::size_t steps_played_ = 0;
  int pairs_played_ = 0;
  Stage stage_ = Stage::kPlaying;
  ChainStory longest_;
  std::int64_t score_ = 0;

  Grid<std::int64_t> ids_;
  Pop popped_;  // in the step that was played last
  Message caption_;
};

// A field with a goal, whose pairs the player places.
class Nazo : public FieldInPlay {
 public:
  using FieldInPlay::FieldInPlay;
  using Move = Placement;
  static constexpr Objective kObjective = Objective::kAnyWay;
  static constexpr const char* kMoveForm = kPlacementForm;
  static std::optional<Placement> parse(std::string_view word) { return parse_placement(word); }

  std::vector<Placement> moves() const { return legal_placements(field_, *next_step()); }
  std::optional<Message> refusal(Placement placement) const;
  void apply(Placement placement) { play_step(placement); }
  bool is_lost() const { return stage_ == Stage::kLost; }
  Action action(Placement placement) const;
};

}  // namespace carom::puyo
