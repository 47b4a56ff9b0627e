#include "puzzles/snake/rules.hpp"

namespace carom::snake {

Snake::Snake(const Level& level)
    : turns_(level.turns), apples_(level.apples), covered_(apples_.rows(), apples_.cols()) {
  covered_[body_.front()] = true;
}

Event Snake::next_event() const {
  if (!covered_.contains(ahead())) return Event::kHitsWall;
  // The head moves before the tail does, so the tail's cell is as fatal as any other.
  if (covered_[ahead()]) return ahead() == body_.back() ? Event::kHitsTail : Event::kHitsBody;
  return apples_[ahead()] ? Event::kEats : Event::kMoves;
}

std::optional<Turn> Snake::next_turn() const {
  if (turns_made_ == turns_.size() || turns_[turns_made_].after != now_ + 1) return std::nullopt;
  return turns_[turns_made_];
}

Event Snake::step() {
  const Event event = next_event();
  const std::optional<Turn> turn = next_turn();
  ++now_;
  if (is_fatal(event)) return event;

  body_.push_front(ahead());
  covered_[body_.front()] = true;
  if (event == Event::kEats) {
    apples_[body_.front()] = false;
  } else {
    covered_[body_.back()] = false;
    body_.pop_back();
  }
  if (turn) {
    heading_ = turn->left ? turned_left(heading_) : turned_right(heading_);
    ++turns_made_;
  }
  return event;
}

}  // namespace carom::snake
