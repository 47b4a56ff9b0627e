#include "puzzles/minerals/rules.hpp"

#include <algorithm>

namespace carom::minerals {

std::optional<Cell> first_hit(const Rock& rock, int row, Direction direction) {
  Cell cell{row, direction == Direction::kRight ? 0 : rock.cols() - 1};
  for (; rock.contains(cell); cell = neighbour(cell, direction)) {
    if (rock[cell]) return cell;
  }
  return std::nullopt;
}

std::vector<Cluster> loose_clusters(const Rock& rock) {
  Grid<bool> seen(rock.rows(), rock.cols());
  for (Cell cell{rock.rows() - 1, 0}; cell.col < rock.cols(); ++cell.col) {
    if (rock[cell] && !seen[cell]) flood(rock, cell, seen);
  }
  std::vector<Cluster> clusters;
  for (const Cell cell : rock.cells()) {
    if (rock[cell] && !seen[cell]) clusters.push_back(flood(rock, cell, seen));
  }
  return clusters;
}

void drop(Rock& rock, std::vector<Cluster>& clusters) {
  const auto paint = [&rock](const Cluster& cluster, bool value) {
    for (const Cell cell : cluster) rock[cell] = value;
  };
  const auto is_supported = [&rock](Cell cell) {
    return rock.value_or(neighbour(cell, Direction::kDown), true);
  };
  // Lifted out of the rock, a cluster cannot block itself. Falling ones never touch one another.
  std::vector<Cluster*> falling;
  for (Cluster& cluster : clusters) {
    paint(cluster, false);
    falling.push_back(&cluster);
  }
  while (!falling.empty()) {
    std::vector<Cluster*> still_falling;
    for (Cluster* cluster : falling) {
      if (std::ranges::any_of(*cluster, is_supported)) {
        paint(*cluster, true);
      } else {
        still_falling.push_back(cluster);
      }
    }
    falling = std::move(still_falling);
    for (Cluster* cluster : falling) {
      for (Cell& cell : *cluster) ++cell.row;
    }
  }
}

std::vector<std::string> draw(const Rock& rock) {
  return rows_of(rock.map([](bool mineral) { return mineral ? 'x' : '.'; }));
}

}  // namespace carom::minerals
