// What the set search works out once about the empty board, for one choice of the runner.
#pragma once

#include <array>
#include <vector>

#include "puzzles/ricochet/solver/cell_set.hpp"
#include "puzzles/ricochet/solver/packed_game.hpp"
#include "puzzles/ricochet/solver/placement.hpp"

namespace carom::ricochet {

template <int Side>
class BoardTables {
 public:
  static constexpr unsigned kCells = Side * Side;
  static constexpr std::array<int, 4> kStep{-Side, 1, Side, -1};  // by heading

  using Set = CellSet<Side>;
  using ByHeading = std::array<Set, 4>;

  // Robots as rows and as columns. In `by_column`, the board is mirrored in its diagonal.
  struct Occupied {
    Set by_row;
    Set by_column;
  };

  // The round is Side by Side, and has a goal for one robot. That is the game's first slot, and
  // helper h is slot h + 1.
  BoardTables(const Round& round, const PackedGame& game)
      : game_(game),
        helpers_(game.robots() - 1),
        goal_(round.walls.index(round.goal)),
        singles_(shapes().singles.data()),
        rays_(shapes().rays.data()) {
    for (const Deflector& deflector : round.deflectors) {
      const Set& at = only(round.walls.index(deflector.at));
      deflectors_ |= at;
      if (deflector.color != round.goal_robot) (deflector.rising ? rising_ : falling_) |= at;
    }
    has_deflectors_ = deflectors_.any();
    bends_runner_ = (rising_ | falling_).any();
    for (int row = 0; row < Side; ++row) note_row(round, row);
  }

  const PackedGame& geometry() const { return game_; }
  int helpers() const { return helpers_; }
  unsigned goal() const { return goal_; }
  bool has_deflectors() const { return has_deflectors_; }
  bool bends_runner() const { return bends_runner_; }
  // Where a robot may rest.
  const Set& floor() const { return floor_; }
  Set before_walls(int heading) const { return floor_ - open_[heading]; }

  // The set of one cell. Loading it is quicker than making it.
  const Set& only(unsigned cell) const { return singles_[cell]; }

  Occupied occupied_by(Placement<Side> placement) const {
    Occupied occupied;
    for (int helper = 0; helper < helpers(); ++helper) {
      const unsigned cell = placement.cell(helper);
      occupied.by_row |= only(cell);
      occupied.by_column |= only(cell % Side * Side + cell / Side);
    }
    return occupied;
  }

  // By heading, where a robot first halts: before a wall or a robot, or on a deflector. That is
  // `cell` itself where it cannot move, and a robot there does not matter. It is found without a
  // loop, as the nearest bit in a word:
  //
  //   row          . R . . | . . B .      R goes right
  //   halts        0 0 0 1   0 0 0 1      cells with a wall on their right
  //   robots >> 1  1 0 0 0   0 1 0 0      cells with a robot on their right
  //                  ^---^                the first bit from R onwards
  std::array<unsigned, 4> halts(unsigned cell, const Occupied& robots) const {
    const unsigned row = cell / Side;
    const unsigned col = cell % Side;
    const Line in_row = robots.by_row.row(row);
    const Line in_col = robots.by_column.row(col);
    return {cell - Side * distance_back(halts_[0][col] | in_col << 1, row),
            cell + distance_on(halts_[1][row] | in_row >> 1, col),
            cell + Side * distance_on(halts_[2][col] | in_col >> 1, row),
            cell - distance_back(halts_[3][row] | in_row << 1, col)};
  }

  // The cells that a straight slide enters.
  Set path(unsigned from, unsigned to, int heading) const {
    return rays_[from][heading] - rays_[to][heading];
  }

  // Where one move takes the runner from any of these cells. It may hold some of them too.
  CAROM_HOT Set runner_stops(const Set& from, const Occupied& helpers) const {
    Set stops;
    // A large set is slow to shift, and holds few cells.
    if (Side > 16 && !has_deflectors_) {
      from.for_each([&](unsigned cell) {
        for (const unsigned to : halts(cell, helpers)) stops |= only(to);
      });
      return stops;
    }
    const ByHeading open = open_among(helpers.by_row);
    const ByHeading passed = sweep({from, from, from, from}, open);
    for (int heading = 0; heading < 4; ++heading) stops |= passed[heading] - open[heading];
    return stops - deflectors_;
  }

  // The same along one axis, and without the cells where it cannot move. No deflector may turn it.
  Set straight_stops(const Set& from, const Set& helpers, unsigned axis) const {
    Set stops;
    for_each_direction([&]<Direction Way>() {
      if (axis_of(index_of(Way)) != axis) return;
      const Set open = open_[index_of(Way)] - helpers.template moved<opposite(Way)>();
      stops |= filled<Way>((from & open).template moved<Way>(), open) - open;
    });
    return stops - deflectors_;
  }

  // The reverse of that.
  CAROM_HOT Set straight_origins(const Set& to, const Set& helpers, unsigned axis) const {
    const ByHeading open = open_among(helpers);
    Set origins;
    for_each_direction([&]<Direction Way>() {
      constexpr int kBack = index_of(Way);
      if (axis_of(kBack) != axis) return;
      const Set ends = (to - open[kBack ^ 2]) & open[kBack];
      origins |= filled<Way>(ends.template moved<Way>(), open[kBack]);
    });
    return origins;
  }

  // The cells that it can enter on the empty board, setting out along one axis.
  Set passed_along(const Set& from, unsigned axis) const {
    ByHeading starts;
    for (int heading = 0; heading < 4; ++heading)
      starts[heading] = axis_of(heading) == axis ? from : Set();
    return cells_of(sweep_apart(starts, open_));
  }

  // The reverse of `runner_stops`: from where one move takes it to any of these cells, and some of
  // them too.
  CAROM_HOT Set runner_origins(const Set& to, const Set& helpers) const {
    const ByHeading open = open_among(helpers);
    return cells_of(sweep({to - open[2], to - open[3], to - open[0], to - open[1]}, open));
  }

  // From where it arrives in a cell with that heading, whatever stops it there.
  Set arrivals(unsigned cell, int heading) const {
    ByHeading from;
    from[heading ^ 2] = only(cell);
    return cells_of(sweep_apart(from, open_)) - only(cell);
  }

  // The cells that so many moves lead to or come from, if the runner can stop anywhere.
  Set within_rook_moves(Set cells, int moves) const {
    while (moves-- > 0) cells = cells_of(sweep({cells, cells, cells, cells}, open_));
    return cells;
  }

 private:
  using Line = std::uint32_t;

  // What is the same on every board. Making it takes longer than many a round.
  struct Shapes {
    Shapes() : singles(kCells), rays(kCells) {
      for (unsigned cell = 0; cell < kCells; ++cell) singles[cell].add(cell);
      const auto extend = [&](unsigned cell, int heading) {
        const unsigned next = cell + kStep[heading];
        rays[cell][heading] = rays[next][heading] | singles[next];
      };
      for (unsigned first = 0, last = kCells - 1; first < kCells; ++first, --last) {
        if (first >= Side) {
          extend(first, index_of(Direction::kUp));
          extend(last, index_of(Direction::kDown));
        }
        if (first % Side > 0) {
          extend(first, index_of(Direction::kLeft));
          extend(last, index_of(Direction::kRight));
        }
      }
    }

    std::vector<Set> singles;
    std::vector<ByHeading> rays;  // the cells ahead, as far as the rim
  };
  static const Shapes& shapes() {
    static const Shapes kShapes;
    return kShapes;
  }

  // The rim is a wall, so there is always a bit to find; the built-ins skip the test for none.
  static unsigned distance_on(Line halts, unsigned from) { return __builtin_ctz(halts >> from); }
  static unsigned distance_back(Line halts, unsigned from) {
    return __builtin_clz(halts << (31 - from));
  }

  template <class Visit>
  static void for_each_direction(Visit visit) {
    visit.template operator()<Direction::kUp>();
    visit.template operator()<Direction::kRight>();
    visit.template operator()<Direction::kDown>();
    visit.template operator()<Direction::kLeft>();
  }

  // With the cells that are reached by stepping on from `leavable` cells only. Each round doubles
  // the distance covered.
  template <Direction Way, int Steps = 1>
  static Set filled(const Set& cells, const Set& leavable) {
    const Set more = cells | (cells & leavable).template moved<Way, Steps>();
    if constexpr (2 * Steps < Side) {
      return filled<Way, 2 * Steps>(more,
                                    leavable & leavable.template moved<opposite(Way), Steps>());
    } else {
      return more;
    }
  }

  // By heading, the cells that have neither a wall nor a helper ahead.
  ByHeading open_among(const Set& helpers) const {
    ByHeading open;
    for_each_direction([&]<Direction Way>() {
      open[index_of(Way)] = open_[index_of(Way)] - helpers.template moved<opposite(Way)>();
    });
    return open;
  }

  // By heading, every cell that the runner passes if it sets out from these. A slide can be
  // retraced, so this also finds where it came from.
  CAROM_HOT ByHeading sweep(const ByHeading& from, const ByHeading& open) const {
    return Side == 16 ? sweep_here(from, open) : sweep_apart(from, open);
  }
  // One copy for all uses that are rare or large anyway, since each is slow to compile.
  [[gnu::noinline]] ByHeading sweep_apart(const ByHeading& from, const ByHeading& open) const {
    return sweep_here(from, open);
  }
  CAROM_HOT ByHeading sweep_here(ByHeading passed, const ByHeading& open) const {
    const Set bends = rising_ | falling_;
    for_each_direction([&]<Direction Way>() {
      passed[index_of(Way)] = filled<Way>(passed[index_of(Way)], open[index_of(Way)] - bends);
    });
    for (bool goes_on = bends_runner_; std::exchange(goes_on, false);) {
      for_each_direction([&]<Direction Way>() {
        constexpr int kHeading = index_of(Way);
        const Set turned = (passed[kHeading ^ 1] & rising_) | (passed[kHeading ^ 3] & falling_);
        const Set beyond = (turned & open[kHeading]).template moved<Way>() - passed[kHeading];
        if (!beyond.any()) return;
        passed[kHeading] |= filled<Way>(beyond, open[kHeading] - bends);
        goes_on = true;
      });
    }
    return passed;
  }

  Set cells_of(const ByHeading& passed) const {
    return (passed[0] | passed[1] | passed[2] | passed[3]) - deflectors_;
  }

  void note_row(const Round& round, int row) {
    for (int col = 0; col < Side; ++col) {
      if (round.blocked[{row, col}]) continue;
      const unsigned cell = row * Side + col;
      const bool has_deflector = game_.has_deflector(cell);
      if (!has_deflector) floor_.add(cell);
      for (int heading = 0; heading < 4; ++heading) {
        const bool is_open = game_.next_cell(cell, heading) >= 0;
        if (is_open) open_[heading].add(cell);
        if (is_open && !has_deflector) continue;
        const bool vertical = heading % 2 == 0;
        halts_[heading][vertical ? col : row] |= Line{1} << (vertical ? row : col);
      }
    }
  }

  const PackedGame& game_;
  int helpers_;
  unsigned goal_;
  const Set* singles_;
  const ByHeading* rays_;
  Set floor_;
  Set deflectors_;
  Set rising_;  // of the deflectors that turn the runner
  Set falling_;
  bool has_deflectors_;
  bool bends_runner_;
  ByHeading open_;
  std::array<std::array<Line, Side>, 4> halts_{};  // by heading, then by column or row
};

}  // namespace carom::ricochet
