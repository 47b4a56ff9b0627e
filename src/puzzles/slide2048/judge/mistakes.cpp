#include "puzzles/slide2048/slide2048.hpp"

namespace carom::slide2048 {
namespace {

constexpr Mistake kMergesTwice{
    "merges_twice",
    "A tile that was just made merges again in the same move. Leftwards, 2 2 4 gives 4 4, not 8."};
constexpr Mistake kWrongEnd{"pairs_from_wrong_end",
                            "Moves right and down pair the tiles from the left and the top. Of "
                            "three equal tiles, the two nearest the side moved towards merge."};
constexpr Mistake kGapBlocks{
    "gap_stops_merging",
    "Only tiles that touch before the move are merged. Equal tiles merge across empty cells."};
constexpr Mistake kNotPacked{
    "not_packed_after_merging",
    "A merge leaves a gap behind. All tiles end up packed against the side."};
constexpr Mistake kMergesThrough{"merges_through_tiles",
                                 "A tile passes a different one to merge with an equal one beyond "
                                 "it. It stops at the first tile in its way."};
constexpr Mistake kBoardShared{
    "board_not_restored",
    "The next direction is tried on the board that the last one left. Give each move its own copy.",
    Hypothesis::kOrders};
constexpr Mistake kMoveCount{"wrong_number_of_moves",
                             "Four or six moves are made. The most is five.", 2};
constexpr Mistake kOnlyMerges{"best_only_from_merges",
                              "The best is only raised when two tiles merge. The largest tile may "
                              "be one that was there at the start."};
constexpr Mistake kStuckIgnored{
    "stuck_board_ignored",
    "Moves that change nothing are skipped, and the largest tile is read only after five moves. A "
    "board on which nothing can move is then never read, and 0 is printed."};

using Line = std::array<int, 20>;

// Packs and merges towards the front. Returns the largest tile that it made.
int slide_line(Line& line, int side, const Hypothesis& hypothesis) {
  const Line tiles = std::exchange(line, {});
  int made = 0;
  int mergeable = 0;  // the first place that may still merge
  for (int read = 0, size = 0; read < side; ++read) {
    const int tile = tiles[read];
    if (tile == 0 && hypothesis.is(kGapBlocks)) mergeable = size;
    if (tile == 0) continue;
    int with = size - 1;
    while (hypothesis.is(kMergesThrough) && with >= mergeable && line[with] != tile) --with;
    if (with < mergeable || line[with] != tile) {
      line[size++] = tile;
      continue;
    }
    made = std::max(made, line[with] *= 2);
    if (!hypothesis.is(kMergesTwice)) mergeable = with + 1;
    if (hypothesis.is(kNotPacked)) mergeable = ++size;
  }
  return made;
}

int slide(Board& board, Direction way, const Hypothesis& hypothesis) {
  const int side = board.rows();
  const bool is_backwards = way == Direction::kRight || way == Direction::kDown;
  int made = 0;
  for (int index = 0; index < side; ++index) {
    const auto cell = [&](int along, bool backwards) -> int& {
      if (backwards) along = side - 1 - along;
      return board[is_vertical(way) ? Cell{along, index} : Cell{index, along}];
    };
    Line line{};
    const bool reads_forwards = is_backwards && hypothesis.is(kWrongEnd);
    for (int along = 0; along < side; ++along)
      line[along] = cell(along, is_backwards && !reads_forwards);
    made = std::max(made, slide_line(line, side, hypothesis));
    if (reads_forwards) std::reverse(line.begin(), std::find(line.begin(), line.end(), 0));
    for (int along = 0; along < side; ++along) cell(along, is_backwards) = line[along];
  }
  return made;
}

// The largest tile that a merge makes.
int search(Board& board, int moves, const Hypothesis& hypothesis) {
  int best = 0;
  for (const Direction way : moves == 0 ? std::span<const Direction>() : std::span(kDirections)) {
    Board after = board;
    Board& moved = hypothesis.is(kBoardShared) ? board : after;
    best = std::max(
        best, slide(moved,
                    hypothesis.is(kBoardShared) ? hypothesis.direction_order()[index_of(way)] : way,
                    hypothesis));
    if (hypothesis.is(kBoardShared) || after != board)
      best = std::max(best, search(moved, moves - 1, hypothesis));
  }
  return best;
}

// The largest tile after just so many moves that each change the board, or 0.
int largest_after_changes(const Board& board, int moves, const Hypothesis& hypothesis) {
  if (moves == 0) return largest_in(board);
  int best = 0;
  for (const Direction way : kDirections) {
    Board after = board;
    slide(after, way, hypothesis);
    if (after != board) best = std::max(best, largest_after_changes(after, moves - 1, hypothesis));
  }
  return best;
}

// Follows the right moves, and notes where they lead.
void trace_best_moves(Board board, const Hypothesis& hypothesis, Trace& trace) {
  Budget unlimited;
  int step = 0;
  for (const std::string& move : solve(board, unlimited).moves) {
    slide(board, parse_direction(move).value(), hypothesis);
    trace.show(++step, "its grid is", board);
  }
}

}  // namespace

std::vector<const Mistake*> mistakes() {
  return {&kMergesTwice, &kWrongEnd,  &kGapBlocks,  &kNotPacked,   &kMergesThrough,
          &kBoardShared, &kMoveCount, &kOnlyMerges, &kStuckIgnored};
}

Output imitate(const Board& board, const Hypothesis& hypothesis, Trace& trace) {
  if (hypothesis.wants_divergence) trace_best_moves(board, hypothesis, trace);
  if (hypothesis.is(kStuckIgnored))
    return printed(largest_after_changes(board, kMoves, hypothesis));
  Board moved = board;
  const int made = search(
      moved, kMoves + (hypothesis.is(kMoveCount) ? 2 * hypothesis.variant - 1 : 0), hypothesis);
  return printed(hypothesis.is(kOnlyMerges) ? made : std::max(made, largest_in(board)));
}

}  // namespace carom::slide2048
