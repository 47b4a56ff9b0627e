// Stickers go on a board in order, each in the first turn and the first place where it fits.
#pragma once

#include "puzzle/derive.hpp"

namespace carom::stickers {

struct Album {
  int rows = 1;
  int cols = 1;
  std::vector<NumberGrid> stickers;  // 1 where they stick
};

// The least grid around the cells.
NumberGrid trimmed_to(const Region& cells);
// One of a result's "placements", which are null for a sticker that is skipped.
Value placement_of(int quarter_turns, Cell corner);
Result solve(const Album& album, Budget& budget);
Handling handling();
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes();
Output imitate(const Album& album, const Hypothesis& hypothesis, Trace& trace);

}  // namespace carom::stickers
