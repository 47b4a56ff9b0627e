// What the search works out once about the empty board.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "puzzles/ricochet/cell_set.hpp"
#include "puzzles/ricochet/slides.hpp"

namespace carom::ricochet {

template <int Side>
class BoardTables {
 public:
  static constexpr int kUnreachable = std::numeric_limits<std::int16_t>::max();

  explicit BoardTables(const Round& round)
      : slides_(round),
        goal_(Slides<Side>::number_of(round.goal)),
        rays_(kCells),
        singles_(kCells) {
    measure_rook_distances();
    rings_.emplace_back();
    for (unsigned cell = 0; cell < kCells; ++cell) singles_[cell].add(cell);
    for (const Cell cell : round.walls.cells()) {
      extend_ray(round, cell, Direction::kUp);
      extend_ray(round, cell, Direction::kLeft);
      const Cell mirrored{round.rows() - 1 - cell.row, round.cols() - 1 - cell.col};
      extend_ray(round, mirrored, Direction::kDown);
      extend_ray(round, mirrored, Direction::kRight);
    }
  }

  const Slides<Side>& slides() const { return slides_; }
  unsigned goal() const { return goal_; }

  // The moves that a robot would need to the goal if it could stop anywhere. Other robots only
  // ever stop it early, so this never overestimates; and one move changes it by one at most.
  int rook_distance(unsigned cell) const { return rook_distance_[cell]; }

  // From -1 to one beyond the farthest, which no cell is at.
  const CellSet<Side>& at_rook_distance(int distance) const { return rings_[distance + 1]; }

  // The set of one cell. Loading it is quicker than making it.
  const CellSet<Side>& only(unsigned cell) const { return singles_[cell]; }

  // The cells that a slide enters.
  CellSet<Side> path(unsigned from, unsigned to, int direction) const {
    return rays_[from][direction] - rays_[to][direction];
  }

 private:
  static constexpr int kCells = Slides<Side>::kCells;

  void measure_rook_distances() {
    rook_distance_.fill(kUnreachable);
    rook_distance_[goal_] = 0;
    std::vector<unsigned> queue{goal_};
    for (std::size_t done = 0; done < queue.size(); ++done) {
      const unsigned from = queue[done];
      rings_.resize(rook_distance_[from] + 2);
      rings_.back().add(from);
      const auto stops = slides_.stops(from);
      for (int direction = 0; direction < 4; ++direction) {
        for (unsigned cell = from; cell != stops[direction];) {
          cell += Slides<Side>::kStep[direction];
          if (rook_distance_[cell] != kUnreachable) continue;
          rook_distance_[cell] = static_cast<std::int16_t>(rook_distance_[from] + 1);
          queue.push_back(cell);
        }
      }
    }
  }

  // The neighbour's ray must be known already.
  void extend_ray(const Round& round, Cell cell, Direction direction) {
    if (!round.is_open(cell, direction)) return;
    const unsigned next = Slides<Side>::number_of(neighbour(cell, direction));
    CellSet<Side>& ray = rays_[Slides<Side>::number_of(cell)][index_of(direction)];
    ray = rays_[next][index_of(direction)];
    ray.add(next);
  }

  Slides<Side> slides_;
  unsigned goal_;
  std::array<std::int16_t, kCells> rook_distance_{};
  std::vector<std::array<CellSet<Side>, 4>> rays_;  // the cells ahead, as far as the wall
  std::vector<CellSet<Side>> singles_;
  std::vector<CellSet<Side>> rings_;
};

}  // namespace carom::ricochet
