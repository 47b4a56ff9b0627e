#include "service/making.hpp"

#include <algorithm>

namespace carom {
namespace {

void require_own_settings(const PuzzleInfo& info, const std::vector<Setting>& own_settings,
                          const Settings& settings) {
  for (const auto& given : settings) {
    const auto is_given = [&](const Setting& own) { return given.first == own.flag; };
    if (std::ranges::none_of(own_settings, is_given)) {
      throw BadInput(0, {"{} does not apply to {}", given.first, info.name});
    }
  }
}

}  // namespace

std::optional<Case> made_by_settings(const Settings& settings, std::optional<Selection> named) {
  for (const KindPtr& kind : all_kinds()) {
    const PuzzleInfo& info = kind->info();
    for (const Setting& setting : info.settings) {
      if (!setting.replaces_input || !settings.contains(setting.flag)) continue;
      const PuzzleInfo& meant = named ? named->kind->info() : info;
      require_own_settings(meant, meant.settings, settings);
      return Case{.puzzle = info.name,
                  .instance = kind->make(settings, info.problems.front().number)};
    }
  }
  return std::nullopt;
}

InstancePtr with_settings(const InstancePtr& puzzle, const Settings& settings) {
  require_own_settings(puzzle->info(), puzzle->info().settings, settings);
  return settings.empty() ? puzzle : puzzle->with(settings);
}

Designer::Designer(const PuzzleKind& kind, const Order& order, std::uint64_t seed)
    : kind_(kind), goal_{0, order.unique, order.settings}, random_(seed) {
  require_own_settings(kind.info(), kind.info().design_settings, order.settings);
  if (order.given) goal_.given = order.given->setup();
}

std::optional<Case> Designer::nearest() const {
  if (!nearest_.setup.has_value()) return std::nullopt;
  return Case{kind_.info().name, Value("nearest"), kind_.instance_of(nearest_.setup)};
}

Case Designer::next(int moves, Budget::Limits limits) {
  goal_.moves = moves;
  goal_.nearest = &(nearest_ = {});
  limits.threads = 1;  // which of equal solutions is found may depend on their number
  Budget budget(std::move(limits));
  while (true) {
    Case puzzle{.puzzle = kind_.info().name, .instance = kind_.design(goal_, random_, budget)};
    if (made_.insert(puzzle.json()).second) return puzzle;
    budget.spend(puzzle.json().size());
  }
}

}  // namespace carom
