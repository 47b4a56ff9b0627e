// Puzzles that come from options or from a seed, and not from text.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "puzzle/case.hpp"
#include "service/catalog.hpp"

namespace carom {

// The puzzle that a setting such as --board makes, if one is given. Both throw `BadInput`.
std::optional<Case> made_by_settings(const Settings& settings, std::optional<Selection> named);
InstancePtr with_settings(const InstancePtr& puzzle, const Settings& settings);

// Puzzles made to order, all different. The seed alone decides which.
class Designer {
 public:
  struct Order {
    bool unique = false;
    Settings settings;
    InstancePtr given;  // whose board is to be used, if any
  };

  // Throws `BadInput` for a setting that is not the puzzle's.
  Designer(const PuzzleKind& kind, const Order& order, std::uint64_t seed);

  // One with this optimum. Throws `BadInput` where there can be none, and `Stopped` at a limit.
  Case next(int moves, Budget::Limits limits);
  // After that has stopped, the nearest that it found.
  std::optional<Case> nearest() const;
  std::size_t count() const { return made_.size(); }

 private:
  const PuzzleKind& kind_;
  DesignGoal goal_;
  NearestDesign nearest_;
  Random random_;
  std::set<std::string> made_;  // as JSON
};

}  // namespace carom
