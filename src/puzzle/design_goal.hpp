// What a puzzle that is made to order must be like.
#pragma once

#include <limits>

#include "input/diagnostics.hpp"
#include "puzzle/part.hpp"
#include "puzzle/setting.hpp"

namespace carom {

struct NearestDesign {
  AnySetup setup;
  int miss = std::numeric_limits<int>::max();
};

struct DesignGoal {
  int moves = 0;        // the optimum: moves, tilts, steps, jumps, or the rounds of a chain
  bool unique = false;  // one best solution, but for the order of moves that do not interfere
  Settings settings;    // among the puzzle's `design_settings`
  AnySetup given;       // a puzzle whose board is to be used, if any
  NearestDesign* nearest = nullptr;

  // For a design that makes all of the puzzle.
  void refuse_given() const {
    if (given.has_value()) throw BadInput(0, "this design takes no input");
  }

  // For a search that may run out of time. `miss` is how far the setup is from what is wanted.
  template <class Setup>
  void note_miss(const Setup& setup, int miss) const {
    if (nearest != nullptr && miss < nearest->miss) *nearest = {setup, miss};
  }
};

[[noreturn]] inline void fail_two_boards(const char* flag) {
  throw BadInput(0, {"give a board or {}, not both", flag});
}

[[noreturn]] inline void fail_no_room() {
  throw BadInput(0, "the board has no room for so many pieces");
}

}  // namespace carom
