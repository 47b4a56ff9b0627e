#include "puzzles/vacuum/vacuum.hpp"

namespace carom::vacuum {

Room random_small(Random& random) {
  const int rows = random.between(1, 12);
  Room room{Grid<Floor>(rows, random.between(1, 12))};
  const int wall_percent = random.between(0, 35);
  for (const Cell cell : room.floor.cells()) {
    if (random.percent(wall_percent)) room.floor[cell] = Floor::kWall;
  }
  room.start = room.floor.cell_at(random.between(0, room.floor.size() - 1));
  room.floor[room.start] = Floor::kDirty;
  room.facing = random.pick(kDirections);
  return room;
}

}  // namespace carom::vacuum
