// Climbs to a board that needs at least the tilts asked for. Making the first few of a shortest
// solution then leaves one that needs exactly so many.

#include <algorithm>

#include "puzzles/tilt/tilt.hpp"
#include "search/climb.hpp"
#include "text/strings.hpp"

namespace carom::tilt {
namespace {

Cell cell_within(const Board& board, int margin, Random& random) {
  return {random.between(margin, board.ground.rows() - 1 - margin),
          random.between(margin, board.ground.cols() - 1 - margin)};
}

bool is_bare_floor(const Board& board, Cell cell) {
  return board.ground[cell] == Ground::kFloor &&
         std::ranges::count(board.marbles, cell, &Marble::at) == 0;
}

constexpr Setting kMarblesSetting{"--marbles", "RED,BLUE", "How many of each, as in 2,1"};

// In no particular places.
Marbles marbles_for(const DesignGoal& wanted, const Board* given) {
  constexpr int kMostOfAColor = 16;
  const auto setting = wanted.settings.find(kMarblesSetting.flag);
  if (setting == wanted.settings.end())
    return given != nullptr ? given->marbles : Marbles{{{}, true}, {{}, false}};
  const auto [reds, blues] = split_once(setting->second, ',');
  const int red = parse_integer<int>(reds).value_or(0);
  const int blue = parse_integer<int>(blues).value_or(-1);
  if (red < 1 || blue < 0 || std::max(red, blue) > kMostOfAColor) {
    fail_setting(setting->first, {"1 to {0} red and 0 to {0} blue ones, as in 2,1", kMostOfAColor},
                 setting->second);
  }
  Marbles marbles(red + blue, {{}, false});
  for (Marble& marble : std::span(marbles).first(red)) marble.red = true;
  return marbles;
}

// Walled, and with one hole, as the contest has them.
Grid<Ground> random_ground(Cell size, int marbles, Random& random) {
  Grid<Ground> ground(size.row, size.col, Ground::kWall);
  for (const Cell cell : CellRange(size.row - 2, size.col - 2))
    ground[cell + Cell{1, 1}] = Ground::kFloor;
  std::vector<Cell> cells = ground.find_all(Ground::kFloor);
  random.shuffle(cells);
  ground[cells[0]] = Ground::kHole;
  for (int wall = 1; wall <= (std::ssize(cells) - marbles) / 5; ++wall)
    ground[cells[wall]] = Ground::kWall;
  return ground;
}

Board with_marbles(Grid<Ground> ground, Marbles marbles, Random& random) {
  std::vector<Cell> cells = ground.find_all(Ground::kFloor);
  if (cells.size() < marbles.size()) fail_no_room();
  random.shuffle(cells);
  for (std::size_t i = 0; i < marbles.size(); ++i) marbles[i].at = cells[i];
  return {std::move(ground), std::move(marbles)};
}

Board varied_board(Board board, bool keeps_walls, Random& random) {
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    const Cell cell = cell_within(board, keeps_walls ? 0 : 1, random);
    if (board.ground[cell] == Ground::kWall && !keeps_walls) {
      board.ground[cell] = Ground::kFloor;
    } else if (is_bare_floor(board, cell) && (keeps_walls || random.percent(20))) {
      board.marbles[random.between(0, static_cast<int>(board.marbles.size()) - 1)].at = cell;
    } else if (is_bare_floor(board, cell)) {
      board.ground[cell] = Ground::kWall;
    }
  }
  return board;
}

}  // namespace

Board design(const DesignGoal& wanted, Random& random, Budget& budget) {
  if (wanted.moves == 0)
    throw BadInput(0, "a board needs a tilt at least, as its red marble has to drop");
  const auto* const given = std::any_cast<Board>(&wanted.given);
  const Marbles marbles = marbles_for(wanted, given);
  const std::optional<Cell> size = read_size_setting(wanted.settings, 3, kMaxSide);
  if (size && given != nullptr) fail_two_boards(kSizeSetting.flag);
  const auto count = static_cast<int>(marbles.size());
  const int side = std::min(7 + wanted.moves / 8 + count / 4, kMaxSide);

  const auto fresh = [&] {
    return with_marbles(given != nullptr
                            ? given->ground
                            : random_ground(size.value_or(Cell{side, side}), count, random),
                        marbles, random);
  };
  const auto assess = [&](Board board) -> Foothold<Board> {
    const Moves moves = solve(board, budget).moves;
    const auto length = static_cast<int>(moves.size());
    if (length > 0) wanted.note_miss(board, 1 + std::abs(wanted.moves - length));
    if (length < wanted.moves) return {length};
    for (const std::string& move : std::span(moves).first(length - wanted.moves))
      board.marbles = tilted(board, board.marbles, parse_direction(move).value());
    if (std::ranges::any_of(board.marbles, &Marble::dropped)) return {wanted.moves - 1};
    if (!wanted.unique || answer(board, {Ask::kAll}, budget).solution_count == 1)
      return {wanted.moves, std::move(board)};
    wanted.note_miss(board, 1);
    return {wanted.moves};
  };
  return climb(
      200 + 50 * std::min(wanted.moves, 1000), fresh,
      [&](const Board& board) { return varied_board(board, given != nullptr, random); }, assess,
      budget);
}

std::vector<Setting> design_settings() {
  return {kSizeSetting, kMarblesSetting};
}

}  // namespace carom::tilt
