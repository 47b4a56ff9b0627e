#include <algorithm>

#include "core/hash.hpp"
#include "puzzles/tilt/tilt.hpp"
#include "search/all_shortest.hpp"

namespace carom::tilt {
namespace {

// Marbles of one colour are interchangeable, and a dropped one is of no more interest.
Marbles canonical(Marbles marbles) {
  std::erase_if(marbles, [](const Marble& marble) { return marble.dropped; });
  std::sort(marbles.begin(), marbles.end(),
            [](const Marble& a, const Marble& b) { return a.at < b.at; });
  return marbles;
}

struct Game {
  using State = Marbles;
  using Move = Direction;
  struct Hash {
    std::size_t operator()(const Marbles& marbles) const {
      std::uint64_t hash = 0;
      for (const Marble& marble : marbles) {
        hash = mix(hash + hash_of(std::array{marble.at.row, marble.at.col, marble.red ? 1 : 0}));
      }
      return hash;
    }
  };

  const Board& board;

  static bool is_won(const Marbles& marbles) { return tilt::is_won(marbles); }

  std::vector<std::pair<Direction, Marbles>> successors(const Marbles& marbles) const {
    std::vector<std::pair<Direction, Marbles>> found;
    for (const Direction direction : kDirections) {
      const Marbles next = tilted(board, marbles, direction);
      if (!is_lost(next)) found.emplace_back(direction, canonical(next));
    }
    return found;
  }
};

}  // namespace

Result solve_plainly(const Board& board, Budget& budget) {
  return breadth_first(Game{board}, canonical(board.marbles), board.limit, budget);
}

Result answer_plainly(const Board& board, const Query& query, Budget& budget) {
  return all_shortest(Game{board}, canonical(board.marbles), board.limit, query.most_listed,
                      budget);
}

}  // namespace carom::tilt
