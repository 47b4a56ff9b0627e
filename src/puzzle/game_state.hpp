// Any puzzle's `Rules` with the type erased, so that all that is derived from them is compiled
// once. Moves are words here.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <type_traits>

#include "puzzle/rules.hpp"

namespace carom {

class GameState;
using StatePtr = std::unique_ptr<GameState>;

class GameState {
 public:
  struct Successor {
    std::string move;
    StatePtr state;  // with no tick due
  };

  virtual ~GameState() = default;

  // Those that are not pure have the defaults of a simulation.
  virtual Objective objective() const { return Objective::kSimulate; }
  virtual std::optional<Answer> answer() const = 0;
  // What `Objective::kLowest` and `kHighest` are about, where there is an answer.
  virtual std::int64_t score() const { return std::get<std::int64_t>(answer().value()); }
  virtual void annotate(Result& result) const = 0;
  virtual Message caption() const = 0;
  virtual Scene scene() const = 0;

  // Plays a tick, and steady motion after it up to `most` steps in all. Returns how many it played.
  virtual std::int64_t run(std::int64_t most) = 0;
  virtual std::int64_t tick_cost() const = 0;

  // The words as single moves. Throws `BadInput` for one that is not written like a move.
  virtual Moves parse(Moves&& /*words*/) const { return {}; }
  // These two take a parsed move.
  virtual std::optional<Message> refusal(const std::string& /*move*/) const { return {}; }
  virtual void apply(const std::string& /*move*/) {}
  // What a whole walk from here achieves, without the words and the past that a playback keeps.
  virtual std::optional<Answer> answer_after(std::span<const Direction> /*walk*/) const {
    return {};
  }

  // It keeps no past, so it has no scene. Null for a simulation.
  virtual StatePtr copy() const { return nullptr; }
  // Such copies, and losing ones too.
  virtual std::vector<Successor> successors() const { return {}; }
  virtual std::optional<std::string> key() const { return {}; }
  virtual bool is_lost() const { return false; }
  virtual std::optional<int> limit() const { return {}; }
  virtual int moves_made() const { return 0; }
  // Nothing where the site cannot offer moves.
  virtual std::optional<Action> action(const std::string& /*move*/) const { return {}; }
  virtual bool is_playable() const { return false; }

  // No move may follow a win, unless the game is played for a score.
  bool is_won() const {
    return (objective() == Objective::kShortest || objective() == Objective::kAnyWay) && answer();
  }
};

// Throws `BadInput` for a word that is not written like a move.
[[noreturn]] void fail_move(std::size_t index, const std::string& word, const Message& expected);

template <class Key>
std::string bytes_of(const Key& key) {
  static_assert(std::has_unique_object_representations_v<Key>, "a key must have no padding");
  return {reinterpret_cast<const char*>(&key), sizeof key};
}
template <class Item>
std::string bytes_of(const std::vector<Item>& key) {
  static_assert(std::has_unique_object_representations_v<Item>, "a key must have no padding");
  return {reinterpret_cast<const char*>(key.data()), key.size() * sizeof(Item)};
}

// The part that a simulation and a game have alike.
template <Rules R>
class StateOfAny : public GameState {
 public:
  template <class Source>
  // NOLINTNEXTLINE(modernize-pass-by-value): a state keeps a reference to its setup
  explicit StateOfAny(const Source& setup_or_state) : rules_(setup_or_state) {}

  std::optional<Answer> answer() const final { return rules_.answer(); }
  Message caption() const final { return rules_.caption(); }
  void annotate([[maybe_unused]] Result& result) const final {
    if constexpr (requires { rules_.annotate(result); }) rules_.annotate(result);
  }

  std::int64_t run([[maybe_unused]] std::int64_t most) final {
    if constexpr (Ticks<R>) {
      if (!rules_.tick()) return 0;
      if constexpr (requires { rules_.coast(most); })
        return most > 1 ? 1 + rules_.coast(most - 1) : 1;
    }
    return Ticks<R> ? 1 : 0;
  }
  std::int64_t tick_cost() const final {
    if constexpr (requires { rules_.tick_cost(); }) return rules_.tick_cost();
    return 1;
  }

 protected:
  R rules_;  // NOLINT(misc-non-private-member-variables-in-classes)
};

template <Rules R>
class SimulationState final : public StateOfAny<R> {
 public:
  using StateOfAny<R>::StateOfAny;

  Scene scene() const override { return this->rules_.scene(); }
};

template <Rules R>
class PlayedState final : public StateOfAny<R> {
  using Move = typename R::Move;
  using StateOfAny<R>::rules_;
  static constexpr bool kHasActions = requires(const R rules, Move move) { rules.action(move); };
  static constexpr bool kShowsPast = !requires(const R rules) { rules.scene(); };
  static constexpr bool kHasKey = requires(const R rules) { rules.key(); };
  static constexpr bool kHasLimit = requires(const R rules) { rules.limit(); };
  static constexpr bool kCanLose = requires(const R rules) { rules.is_lost(); };
  static constexpr bool kIsPlainWalk = std::same_as<Move, Direction> && !Ticks<R> && !kHasLimit &&
                                       !kCanLose && R::kObjective == Objective::kShortest &&
                                       requires(const R rules, Move move) {
    rules.refusal(move);
  };
  static_assert(kHasKey || R::kObjective != Objective::kShortest, "a shortest way needs key()");
  static_assert(!kHasLimit || R::kObjective == Objective::kShortest, "limit() is for kShortest");

 public:
  using StateOfAny<R>::StateOfAny;

  Objective objective() const override { return R::kObjective; }
  std::int64_t score() const override {
    if constexpr (requires { rules_.score(); }) return rules_.score();
    return GameState::score();
  }
  Scene scene() const override {
    if constexpr (kShowsPast) {
      return rules_.scene(std::span<const Move>(past_));
    } else {
      return rules_.scene();
    }
  }

  Moves parse(Moves&& words) const override {
    if constexpr (requires { R::expand(words[0]); }) {
      Moves moves;
      for (const std::string& word : words) {
        for (std::string& single : R::expand(word)) {
          respell(single, moves.size(), word);
          moves.push_back(std::move(single));
        }
      }
      return moves;
    }
    for (std::size_t index = 0; index < words.size(); ++index)
      respell(words[index], index, words[index]);
    return std::move(words);
  }

  std::optional<Message> refusal(const std::string& word) const override {
    if constexpr (requires(Move move) { rules_.refusal(move); }) {
      return rules_.refusal(parse_move(word).value());
    } else {
      for (const Move& move : rules_.moves()) {
        if (name_of(move) == word) return std::nullopt;
      }
      return Message("the rules do not allow {} here", word);
    }
  }

  void apply(const std::string& word) override {
    const Move move = parse_move(word).value();
    if constexpr (kShowsPast) past_.push_back(move);
    rules_.apply(move);
    ++moves_made_;
  }

  std::optional<Answer> answer_after(
      [[maybe_unused]] std::span<const Direction> walk) const override {
    if constexpr (kIsPlainWalk) {
      R rules = rules_;
      for (const Direction way : walk) {
        if (rules.answer() || rules.refusal(way)) return std::nullopt;
        rules.apply(way);
      }
      return rules.answer();
    }
    return std::nullopt;
  }

  StatePtr copy() const override {
    auto same = std::make_unique<PlayedState>(rules_);
    same->moves_made_ = moves_made_;
    return same;
  }
  std::vector<GameState::Successor> successors() const override {
    std::vector<GameState::Successor> found;
    for (const Move& move : rules_.moves()) {
      auto next = std::make_unique<PlayedState>(rules_);
      next->rules_.apply(move);
      next->moves_made_ = moves_made_ + 1;
      while (next->run(1) > 0) {
      }
      found.push_back({name_of(move), std::move(next)});
    }
    return found;
  }

  std::optional<std::string> key() const override {
    if constexpr (kHasKey) return bytes_of(rules_.key());
    return std::nullopt;
  }
  bool is_lost() const override {
    if constexpr (kCanLose) return rules_.is_lost();
    return false;
  }
  std::optional<int> limit() const override {
    if constexpr (kHasLimit) return rules_.limit();
    return std::nullopt;
  }
  int moves_made() const override { return moves_made_; }

  std::optional<Action> action([[maybe_unused]] const std::string& word) const override {
    if constexpr (kHasActions) return rules_.action(parse_move(word).value());
    return is_playable() ? std::optional(Action{.move = word, .way = parse_direction(word)})
                         : std::nullopt;
  }
  bool is_playable() const override { return kHasActions || std::same_as<Move, Direction>; }

 private:
  static std::optional<Move> parse_move(std::string_view word) {
    if constexpr (std::same_as<Move, Direction>) {
      return parse_direction(word);
    } else if constexpr (std::same_as<Move, Cell>) {
      return parse_cell(word);
    } else {
      return R::parse(word);
    }
  }
  static void respell(std::string& single, std::size_t index, const std::string& word) {
    const std::optional<Move> move = parse_move(single);
    if (!move) fail_move(index, word, move_form());
    // A direction has only one spelling.
    if constexpr (!std::same_as<Move, Direction>) single = name_of(*move);
  }
  static Message move_form() {
    if constexpr (requires { R::kMoveForm; }) return R::kMoveForm;
    return std::same_as<Move, Cell> ? "a cell, as in r2c5" : "up, right, down or left";
  }

  std::vector<Move> past_;
  int moves_made_ = 0;
};

// The setup must outlive the state.
template <Rules R>
StatePtr start_state(const typename R::Setup& setup) {
  if constexpr (HasMoves<R>) {
    return std::make_unique<PlayedState<R>>(setup);
  } else {
    return std::make_unique<SimulationState<R>>(setup);
  }
}

}  // namespace carom
