// The lines along which helpers slide, laid out so that all their moves can be taken back in one
// pass over a table.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/ricochet/solver/board_tables.hpp"

namespace carom::ricochet {

template <int Side>
class Tracks {
 public:
  using Set = CellSet<Side>;
  static constexpr unsigned kCells = Side * Side;
  static constexpr unsigned kWall = kCells;

  struct Stop {
    std::uint16_t cell;
    std::uint16_t ahead;  // where a robot would hold it there, or `kWall`

    bool operator==(const Stop&) const = default;
    std::strong_ordering operator<=>(const Stop& other) const {
      return std::pair(cell, ahead) <=> std::pair(other.cell, other.ahead);
    }
  };

  explicit Tracks(const BoardTables<Side>& board) : board_(board) {
    const PackedGame& game = board.geometry();
    stops_.reserve(4 * kCells);
    for (int slot = 1; slot < game.robots(); ++slot) {
      if (!game.is_like_previous(slot)) lay_for(slot);
    }
    if (board.has_deflectors()) drop_repeats();
  }

  // Calls `visit(stops)` with the cells where a helper can rest on one slide from wall to wall,
  // from the last to the first. A ring of deflectors is gone round twice. Only a board without
  // deflectors has its tracks by axis.
  template <class Visit>
  void for_each(unsigned axes, Visit visit) const {
    for (const Track& track : tracks_) {
      if ((track.axis & axes) != 0) visit(stops_of(track));
    }
  }

  // Both arrays are by the moving helper's cell, and hold cells of the runner. Starting in a cell
  // ends as starting in the next one does, unless the runner or the `other` helper stands there.
  void add_origins(const Set* after, unsigned axes, unsigned other, Set* before) const {
    for_each(axes, [&](std::span<const Stop> stops) {
      Set runners;
      for (const auto [cell, ahead] : stops) {
        runners = runners - board_.only(cell);
        before[cell] |= runners;
        if (ahead == kWall || ahead == other) {
          runners = after[cell];
        } else {
          runners |= after[cell] & board_.only(ahead);
        }
        if (cell == other) runners = {};
      }
    });
  }

  // The same for a helper that stops wherever it likes.
  void add_free_origins(const Set* after, Set* before) const {
    for_each(kBothAxes, [&](std::span<const Stop> stops) {
      Set runners;
      for (const Stop stop : stops) {
        before[stop.cell] |= runners;
        runners |= after[stop.cell];
      }
    });
  }

 private:
  struct Track {
    std::uint32_t first;
    std::uint32_t size;
    unsigned axis;
  };
  using Laid = std::array<std::array<bool, 4>, kCells>;  // by cell and heading

  std::span<const Stop> stops_of(const Track& track) const {
    return {&stops_[track.first], track.size};
  }

  // What no wall leads back to ends at a deflector, or nowhere. Such a track is laid from each of
  // its cells that is not on it yet.
  void lay_for(int slot) {
    Laid is_laid{};
    for (int heading = 0; heading < 4; ++heading) {
      board_.before_walls(heading).for_each(
          [&](unsigned cell) { lay_back_from(slot, cell, heading, is_laid); });
    }
    if (!board_.has_deflectors()) return;
    board_.floor().for_each([&](unsigned cell) {
      for (int heading = 0; heading < 4; ++heading) {
        if (!is_laid[cell][heading]) lay_back_from(slot, cell, heading, is_laid);
      }
    });
  }

  void lay_back_from(int slot, int last, int last_heading, Laid& is_laid) {
    const PackedGame& game = board_.geometry();
    const auto first = static_cast<std::uint32_t>(stops_.size());
    const auto add = [&](int cell, int back) {
      if (game.has_deflector(cell)) return true;
      const int ahead = game.next_cell(cell, back ^ 2);
      is_laid[cell][back ^ 2] = true;
      stops_.push_back({static_cast<std::uint16_t>(cell),
                        static_cast<std::uint16_t>(ahead < 0 ? kWall : ahead)});
      return true;
    };
    const auto go_back = [&] {
      add(last, last_heading ^ 2);
      return game.follow(slot, last, last_heading ^ 2, add);
    };
    if (!go_back()) go_back();
    const auto size = static_cast<std::uint32_t>(stops_.size() - first);
    if (size > 1) tracks_.push_back({first, size, axis_of(last_heading)});
  }

  // Kinds of helper share the tracks that cross no deflector of their colours.
  void drop_repeats() {
    std::sort(tracks_.begin(), tracks_.end(), [this](const Track& one, const Track& other) {
      return std::ranges::lexicographical_compare(stops_of(one), stops_of(other));
    });
    const auto is_same = [this](const Track& one, const Track& other) {
      return std::ranges::equal(stops_of(one), stops_of(other));
    };
    tracks_.erase(std::unique(tracks_.begin(), tracks_.end(), is_same), tracks_.end());
  }

  const BoardTables<Side>& board_;
  std::vector<Stop> stops_;
  std::vector<Track> tracks_;
};

}  // namespace carom::ricochet
