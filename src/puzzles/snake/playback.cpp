#include "puzzles/snake/snake.hpp"

namespace carom::snake {
namespace {

Sides side_towards(Cell from, Cell to) {
  return side(direction_towards(from, to));
}

class GamePlayback final : public Playback {
 public:
  explicit GamePlayback(const Level& level)
      : level_(level), snake_(level), apples_(level.apples.find_all(true)) {}

  std::int64_t advance(std::int64_t most) override {
    if (is_fatal(last_event_)) return 0;
    came_from_ = snake_.body().front();
    const bool starts_steady = next_is_steady();
    last_turn_ = snake_.next_turn();
    last_event_ = snake_.step();
    for (seconds_played_ = 1; starts_steady && seconds_played_ < most && next_is_steady();) {
      snake_.step();
      ++seconds_played_;
    }
    return seconds_played_;
  }

  std::int64_t step_cost() const override { return seconds_played_; }

  Message caption() const override {
    if (snake_.now() == 0) return {"the snake starts on {}, heading right", snake_.body().front()};
    Message what = describe_event();
    if (last_turn_ && !is_fatal(last_event_)) {
      what = {last_turn_->left ? "{}; then it turns left, to head {}"
                               : "{}; then it turns right, to head {}",
              what, snake_.heading()};
    }
    return {"{}: {}", time_label(snake_.now(), seconds_played_), what};
  }

  Scene scene() const override {
    Scene scene(Grid<Tile>(level_.apples.rows(), level_.apples.cols(), Tile::kFloor));
    for (int i = 0; i < std::ssize(apples_); ++i) {
      if (snake_.has_apple(apples_[i])) {
        scene.pieces.push_back({kFirstAppleId - i, Figure::kApple, apples_[i]});
      }
    }
    add_snake(scene);
    const Cell head = snake_.body().front();
    if (is_fatal(last_event_)) {
      const Cell crash = last_event_ == Event::kHitsWall ? head : snake_.ahead();
      scene.pieces.push_back({kCrashId, Figure::kBurst, crash});
    } else if (snake_.now() > 0) {
      scene.trails.push_back({kHeadId, Team::kNone, {came_from_, head}});
    }
    scene.focus = head;
    scene.counters = {{"second", snake_.now()}, {"length", std::ssize(snake_.body())}};
    return scene;
  }

  Outcome outcome() const override { return {Ending::kFinished, snake_.now()}; }

 private:
  static constexpr std::int64_t kHeadId = -1;
  static constexpr std::int64_t kCrashId = -2;
  static constexpr std::int64_t kFirstAppleId = -3;

  bool next_is_steady() const {
    return snake_.next_event() == Event::kMoves && !snake_.next_turn();
  }

  // A body piece stays where the head laid it, and has that second as its id.
  void add_snake(Scene& scene) const {
    const auto& body = snake_.body();
    const std::int64_t last_move = snake_.now() - (is_fatal(last_event_) ? 1 : 0);
    for (int i = 0; i < std::ssize(body); ++i) {
      Piece piece{last_move - i, Figure::kSnakeBody, body[i]};
      if (i == 0) {
        piece = {kHeadId, Figure::kSnakeHead, body[i], Team::kNone, snake_.heading()};
      } else {
        piece.links = side_towards(body[i], body[i - 1]);
      }
      if (i + 1 < std::ssize(body)) piece.links |= side_towards(body[i], body[i + 1]);
      scene.pieces.push_back(piece);
    }
  }

  Message describe_event() const {
    const Cell head = snake_.body().front();
    switch (last_event_) {
      case Event::kMoves:
        return {"the head moves to {}", head};
      case Event::kEats:
        return {"the head eats the apple on {}, so the tail stays and the length is {}", head,
                snake_.body().size()};
      case Event::kHitsWall:
        return {"the head goes {} from {} and hits the wall", snake_.heading(), head};
      case Event::kHitsBody:
        return {"the head hits the body on {}", snake_.ahead()};
      case Event::kHitsTail:
        break;
    }
    return {"the head enters {}, the cell that the tail has not yet left", snake_.ahead()};
  }

  const Level& level_;
  Snake snake_;
  std::vector<Cell> apples_;
  Cell came_from_;
  Event last_event_ = Event::kMoves;
  std::optional<Turn> last_turn_;
  std::int64_t seconds_played_ = 0;
};

}  // namespace

std::unique_ptr<Playback> play(const Level& level, const Moves& /*moves*/) {
  return std::make_unique<GamePlayback>(level);
}

}  // namespace carom::snake
