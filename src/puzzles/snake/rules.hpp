// A snake that starts in the top left corner heading right, and follows a list of turns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "core/grid.hpp"

namespace carom::snake {

struct Turn {
  std::int64_t after = 1;  // it is made after this second's move
  bool left = true;
};

struct Level {
  Grid<bool> apples;        // square
  std::vector<Turn> turns;  // in strictly increasing time
};

enum class Event : std::uint8_t { kMoves, kEats, kHitsWall, kHitsBody, kHitsTail };

constexpr bool is_fatal(Event event) {
  return event != Event::kMoves && event != Event::kEats;
}

class Snake {
 public:
  explicit Snake(const Level& level);

  // What the coming second brings.
  Cell ahead() const { return neighbour(body_.front(), heading_); }
  Event next_event() const;
  std::optional<Turn> next_turn() const;

  // After a fatal second the snake is as it was, but for the time.
  Event step();

  std::int64_t now() const { return now_; }
  Direction heading() const { return heading_; }
  const std::deque<Cell>& body() const { return body_; }  // the head first
  bool has_apple(Cell cell) const { return apples_[cell]; }

 private:
  const std::vector<Turn>& turns_;
  Grid<bool> apples_;
  Grid<bool> covered_;
  std::deque<Cell> body_{{0, 0}};
  Direction heading_ = Direction::kRight;
  std::size_t turns_made_ = 0;
  std::int64_t now_ = 0;
};

}  // namespace carom::snake
