// Random rounds that keep to the terms of an order, and small changes to them.
#pragma once

#include "puzzles/ricochet/ricochet.hpp"

namespace carom::ricochet {

class RoundDealer {
 public:
  // Throws `BadInput`, as `fresh` does, for terms that cannot be kept.
  RoundDealer(const DesignGoal& wanted, Random& random);

  Round fresh();
  Round varied(Round round);

  bool robots_stay() const { return settings_.contains("--robots"); }

 private:
  Round bare_board();
  void choose_goal(Round& round);
  Cell free_cell(const Round& round);
  void add_corner(Round& round, Cell cell);

  Random& random_;
  Settings settings_;  // for `configure`
  std::optional<Round> board_;
  std::optional<Cell> size_;
  std::vector<Color> colors_;
  int deflectors_;
};

}  // namespace carom::ricochet
