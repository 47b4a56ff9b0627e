#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {

Field random_small(Random& random) {
  const bool like_contest = random.percent(40);
  Field field(like_contest ? kVisibleRows : kVisibleRows + 1, kWidth, kEmpty);
  const std::string_view colors = kColors.substr(0, random.between(2, 5));
  const int filled_percent = random.percent(40) ? 100 : random.between(20, 95);
  for (const Cell cell : field.cells()) {
    if (!random.percent(filled_percent)) continue;
    field[cell] = !like_contest && random.percent(12) ? kGarbage : random.pick(colors);
  }
  if (random.percent(80)) settle(field);
  return field;
}

}  // namespace carom::puyo
