#include "puzzles/ricochet/ricochet.hpp"
#include "search/breadth_first.hpp"

namespace carom::ricochet {
namespace {

struct Game {
  using State = Position;
  using Move = ricochet::Move;
  struct Hash {
    std::size_t operator()(const Position& position) const { return position.hash(); }
  };

  const Round& round;

  bool is_won(const Position& position) const { return ricochet::is_won(round, position); }

  std::vector<std::pair<Move, Position>> successors(const Position& position) const {
    std::vector<std::pair<Move, Position>> found;
    for (const Robot& robot : round.robots) {
      for (const Direction direction : kDirections) {
        const Move move{robot.color, direction};
        const Slide result = slide(round, position, move);
        if (result.fault == Fault::kNone) found.emplace_back(move, result.after);
      }
    }
    return found;
  }
};

}  // namespace

Result solve_plainly(const Round& round, Budget& budget) {
  return breadth_first(Game{round}, Position(round), round.limit, budget);
}

}  // namespace carom::ricochet
