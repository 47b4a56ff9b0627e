#include <algorithm>

#include "puzzles/cube/cube.hpp"

namespace carom::cube {
namespace {

using Corridor = std::vector<Cell>;

// It never touches itself and meets no second corner, since either would give a short cut.
bool may_extend(const Corridor& corridor, Cell next) {
  const auto on_rim = [](int value) { return value == 0 || value == kSide - 1; };
  if (!is_inside({0, next}) || (on_rim(next.row) && on_rim(next.col))) return false;
  const auto holds = [&](Cell cell) { return std::ranges::count(corridor, cell) > 0; };
  const auto touches = [&](Direction direction) { return holds(neighbour(next, direction)); };
  return !holds(next) && std::ranges::count_if(kDirections, touches) == 1;
}

Corridor random_corridor(Cell corner, Random& random) {
  Corridor corridor{corner};
  for (int tries = random.between(0, 40); tries > 0; --tries) {
    const Cell next = neighbour(corridor.back(), random.pick(kDirections));
    if (may_extend(corridor, next)) corridor.push_back(next);
  }
  return corridor;
}

// A corridor from each end of the walk and a shaft between the two, in plates then mixed up.
void hide_winding_way(Plates& plates, Random& random) {
  Corridor first;
  Corridor last;
  do {
    first = random_corridor(kEntrance.cell, random);
    last = random_corridor(kExit.cell, random);
  } while (first.back() != last.back());
  for (const Cell cell : first) plates.front()[cell.row][cell.col] = true;
  for (const Cell cell : last) plates.back()[cell.row][cell.col] = true;
  for (Plate& plate : plates) {
    plate[first.back().row][first.back().col] = true;
    plate = turned(plate, random.between(0, 3));
  }
  random.shuffle(plates);
}

}  // namespace

Plates random_small(Random& random) {
  // Among so many builds, scattered cells nearly always give either no way or one of 12 steps.
  // Longer answers need a way that is laid on purpose, with few other cells open.
  const bool winding = random.percent(50);
  const int open_percent = winding ? random.between(0, 10) : random.between(20, 45);
  Plates plates{};
  for (Plate& plate : plates) {
    for (const Cell cell : CellRange(kSide, kSide)) {
      plate[cell.row][cell.col] = random.percent(open_percent);
    }
  }
  if (winding) {
    hide_winding_way(plates, random);
  } else if (random.percent(30)) {
    plates[3] = turned(plates[random.between(0, 2)], 1);
  }
  return plates;
}

}  // namespace carom::cube
