// Designs a nazo puzzle in two stages. The first takes pairs off the top of a field that meets the
// goal, which makes a puzzle that has a solution. The second changes that a little at a time, for
// as long as the solutions get no more, until one is left.

#include <algorithm>
#include <set>

#include "puzzles/puyo/nazo_rules.hpp"
#include "puzzles/puyo/puyo.hpp"
#include "search/climb.hpp"
#include "text/strings.hpp"

namespace carom::puyo {
namespace {

constexpr Setting kNazoSetting{"--nazo", "GOAL",
                               "A nazo goal whose number is N, as in chain or group_size:red"};
constexpr Setting kPairsSetting{"--pairs", "N", "A nazo puzzle of so many pairs; 3 if left out"};
constexpr Setting kColorsSetting{"--colors", "N", "How many colours; in nazo, 3 if left out"};

Goal goal_for(const DesignGoal& wanted) {
  const auto setting = wanted.settings.find(kNazoSetting.flag);
  if (setting == wanted.settings.end()) return {GoalKind::kChain, Target::kAll, wanted.moves};
  const auto index_in = [&](const auto& names, std::string_view word) {
    const auto found = std::find(names.begin(), names.end(), word);
    if (found == names.end()) {
      fail_setting(kNazoSetting.flag, Message::verbatim(join({names.begin(), names.end()}, ", ")),
                   word);
    }
    return found - names.begin();
  };
  const auto [kind, color] = split_once(setting->second, ':');
  const Goal goal{static_cast<GoalKind>(index_in(kGoalKindNames, kind)),
                  static_cast<Target>(color.empty() ? 0 : index_in(kTargetNames, color)),
                  wanted.moves};
  if (!goal.has_target() && !color.empty())
    fail_setting(kNazoSetting.flag, "this goal without a colour", setting->second);
  return goal.tidied();
}

// A field as its columns, each from the floor up.
using Stacks = std::array<std::string, kWidth>;

Stacks stacks_of(const Field& field) {
  Stacks stacks;
  for (const Cell cell : field.cells()) {
    if (field[cell] != kEmpty) stacks[cell.col].insert(0, 1, field[cell]);
  }
  return stacks;
}

Field field_of(const Stacks& stacks) {
  Field field(kAllRows, kWidth, kEmpty);
  for (int col = 0; col < kWidth; ++col) {
    int row = kAllRows;
    for (const char puyo : stacks[col]) field[{--row, col}] = puyo;
  }
  return field;
}

bool is_quiet(const Stacks& stacks) {
  Field field = field_of(stacks);
  return pop(field).groups.empty();
}

class NazoDesigner {
 public:
  NazoDesigner(const DesignGoal& wanted, Random& random, Budget& budget)
      : wanted_(wanted),
        goal_(goal_for(wanted)),
        pairs_(read_number_setting(wanted.settings, kPairsSetting.flag, 1, 12).value_or(3)),
        colors_(kColors.substr(
            0, read_number_setting(wanted.settings, kColorsSetting.flag, 1, 5).value_or(3))),
        random_(random),
        budget_(budget) {
    if (wanted.moves < 1) fail_setting("--moves", "a positive whole number", "0");
    const auto is_about = [this](char color) { return goal_.is_about(color); };
    if (goal_.target != Target::kAnyGarbage && std::ranges::none_of(colors_, is_about))
      colors_.back() = *std::ranges::find_if(kColors, is_about);
    puyos_ = goal_.target == Target::kAnyGarbage ? colors_ + kGarbage : colors_;
  }

  Game run() {
    return climb(
        goal_.wants_clear() ? 40 : 200, [this] { return fresh(); },
        [this](const Game& game) { return varied(game); },
        [this](const Game& game) { return assess(game); }, budget_);
  }

 private:
  static constexpr int kTooMany = 100'000'000;  // solutions

  // A quiet field, and the puyo that sets it off.
  struct Primed {
    Stacks stacks;
    int col;
    char trigger;
  };

  Game fresh() {
    while (true) {
      const Stacks winning = goal_.wants_chain() || goal_.wants_clear() ? with_chain() : with_pop();
      for (int tries = 0; tries < 100; ++tries) {
        Game game = without_pairs(winning, goal_);
        if (std::ssize(game.steps) == pairs_) return game;
      }
      note_lesser(winning, goal_.number);
    }
  }

  Stacks with_chain() {
    const int spare = std::max(2 * pairs_ - kSmallestGroup * wanted_.moves, 0);
    const int leftovers = goal_.wants_clear() ? 0 : spare + random_.between(0, 6);
    const auto in_own_colors = [this](const Field& field) {
      return stacks_of(field.map(
          [this](char puyo) { return puyo == kEmpty ? puyo : colors_[kColors.find(puyo)]; }));
    };
    return in_own_colors(field_with_chain(
        wanted_.moves, static_cast<int>(colors_.size()), leftovers, random_, budget_,
        [&](const Field& field, int length) { note_lesser(in_own_colors(field), length); }));
  }

  // A field that meets the goal only with another number, or that gives too few pairs. It is
  // farther from the order than any puzzle of the second stage that has a solution.
  void note_lesser(const Stacks& winning, int number) {
    const int miss = 2 * kTooMany + std::abs(number - goal_.number);
    if (miss >= least_lesser_miss_) return;
    const Game game = without_pairs(winning, Goal{goal_.kind, goal_.target, number}.tidied());
    if (game.steps.empty() || !answer(game, {}, budget_).answer) return;
    least_lesser_miss_ = miss;
    wanted_.note_miss(game, miss);
  }

  // For the goals that count what pops.
  Stacks with_pop() {
    const auto start = [this] {
      Primed primed{{}, random_.between(0, kWidth - 1), random_.pick(colors_)};
      for (int left = 6 * pairs_ + 12; left > 0; --left) primed.stacks = edited(primed.stacks);
      return primed;
    };
    const auto changed = [this](Primed primed) {
      primed.stacks = edited(primed.stacks);
      return primed;
    };
    const auto fired = [this](Primed primed) -> Foothold<Stacks> {
      primed.stacks[primed.col] += primed.trigger;
      Field field = field_of(primed.stacks);
      History history;
      history.add(run_chain(field));
      int nearest = 0;
      for (const int reading : readings(goal_, history)) {
        if (std::abs(reading - goal_.number) < std::abs(nearest - goal_.number)) nearest = reading;
      }
      const int miss = std::abs(nearest - goal_.number);
      if (miss > 0 && nearest > 0) note_lesser(primed.stacks, nearest);
      return {-miss, miss == 0 ? std::optional(primed.stacks) : std::nullopt};
    };
    return climb(3000, start, changed, fired, budget_);
  }

  // It has fewer pairs where those that it picks are not there, or leave something to pop.
  Game without_pairs(Stacks stacks, const Goal& goal) {
    std::vector<Step> steps;
    while (std::ssize(steps) < pairs_) {
      std::optional<std::pair<Step, Stacks>> taken;
      for (int tries = 0; tries < 12 && !taken; ++tries) taken = without_a_pair(stacks);
      if (!taken) break;
      steps.insert(steps.begin(), taken->first);
      stacks = taken->second;
    }
    return make_game(field_of(stacks), std::move(steps), goal);
  }

  std::optional<std::pair<Step, Stacks>> without_a_pair(Stacks stacks) {
    budget_.spend(4);
    const int col = random_.between(0, kWidth - 1);
    std::string pair;
    for (const int from : {col, std::min(col + random_.between(0, 1), kWidth - 1)}) {
      if (stacks[from].empty() || !is_colored(stacks[from].back())) return std::nullopt;
      pair += stacks[from].back();
      stacks[from].pop_back();
    }
    if (!is_quiet(stacks)) return std::nullopt;
    return std::pair(Step{pair[0], pair[1]}, stacks);
  }

  // With a puyo more, or one less, or one of another colour; and still quiet.
  Stacks edited(const Stacks& stacks) {
    Stacks changed = stacks;
    std::string& stack = changed[random_.between(0, kWidth - 1)];
    const int at = random_.between(0, static_cast<int>(stack.size()));
    stack.replace(at, random_.percent(55) ? 1 : 0, random_.percent(70) ? 1 : 0,
                  random_.pick(puyos_));
    return std::ssize(stack) < kVisibleRows - 1 && is_quiet(changed) ? changed : stacks;
  }

  Game varied(Game game) {
    const auto any_step = [&]() -> Step& { return game.steps[random_.between(0, pairs_ - 1)]; };
    Step& step = any_step();
    const int choice = random_.between(0, 9);
    if (choice == 0) step.partner = random_.pick(colors_);
    if (choice == 1) std::swap(step.pivot, any_step().partner);
    if (choice == 2) std::swap(step, any_step());
    if (choice > 2) game.field = field_of(edited(stacks_of(game.field)));
    return game;
  }

  Foothold<Game> assess(const Game& game) {
    const Result all = answer(game, {Ask::kAll, 0}, budget_);
    if (!all.answer) return {-2 * kTooMany};
    std::set<char> used(game.field.values().begin(), game.field.values().end());
    for (const Step& step : game.steps) used.insert({step.pivot, step.partner});
    const int solutions =
        parse_integer<int>(all.solution_count.value().digits()).value_or(kTooMany);
    const auto miss =
        static_cast<int>(std::min(solutions, kTooMany) - 1 + 4 * (pairs_ - std::ssize(all.moves)) +
                         std::ssize(colors_) - std::ranges::count_if(used, is_colored));
    if (miss == 0) return {0, game};
    wanted_.note_miss(game, miss);
    return {-miss};
  }

  const DesignGoal& wanted_;
  Goal goal_;
  int pairs_;
  std::string colors_;
  std::string puyos_;  // that the field may hold
  int least_lesser_miss_ = std::numeric_limits<int>::max();
  Random& random_;
  Budget& budget_;
};

}  // namespace

std::vector<Setting> design_settings() {
  return {kNazoSetting, kPairsSetting, kColorsSetting, kKeepPlacedSetting};
}

Game design_nazo(const DesignGoal& wanted, Random& random, Budget& budget) {
  return NazoDesigner(wanted, random, budget).run();
}

}  // namespace carom::puyo
