#include "puzzles/puyo/field_scene.hpp"

#include <algorithm>

namespace carom::puyo {
namespace {

// A step takes a row, under a heading: the pivot and the partner, or garbage and how much.
constexpr Cell kQueueHeading{0, kWidth + 1};
constexpr int kWidthWithQueue = kWidth + 4;

Piece piece_at(const Field& field, Cell cell, std::int64_t id) {
  if (field[cell] == kGarbage) return {id, Figure::kGarbage, cell};
  if (field[cell] == kHardGarbage) return {id, Figure::kHardGarbage, cell};
  Piece piece{id, Figure::kPuyo, cell, team_of(field[cell])};
  for (const Direction direction : kDirections) {
    const Cell next = neighbour(cell, direction);
    if (field.value_or(next, kEmpty) == field[cell] && !is_hidden(field, cell) &&
        !is_hidden(field, next)) {
      piece.links |= side(direction);
    }
  }
  return piece;
}

void add_queue(Scene& scene, const std::vector<Step>& steps, std::size_t played) {
  std::fill(scene.col_ruler.begin() + kWidth, scene.col_ruler.end(), kNoNumber);
  if (played < steps.size()) scene.headings.push_back({kQueueHeading, "next"});
  Cell at = neighbour(kQueueHeading, Direction::kDown);
  for (std::size_t i = played; i < steps.size() && scene.tiles.contains(at); ++i, ++at.row) {
    const Cell second = neighbour(at, Direction::kRight);
    if (steps[i].is_pair()) {
      scene.pieces.push_back({id_in_step(i, 0), Figure::kPuyo, at, team_of(steps[i].pivot)});
      scene.pieces.push_back({id_in_step(i, 1), Figure::kPuyo, second, team_of(steps[i].partner)});
    } else {
      scene.pieces.push_back({id_in_step(i, 0), Figure::kGarbage, at});
      scene.headings.push_back({second, {"x{}", steps[i].garbage_count()}});
    }
  }
}

}  // namespace

Team team_of(char color) {
  constexpr std::array kTeams{Team::kRed, Team::kGreen, Team::kBlue, Team::kYellow, Team::kPurple};
  return kTeams[kColors.find(color)];
}

Scene field_scene(const Field& field, const Grid<std::int64_t>& ids, const Pop& popped,
                  const std::vector<Step>& steps, std::size_t played) {
  Scene scene(Grid<Tile>(field.rows(), steps.empty() ? kWidth : kWidthWithQueue, Tile::kVoid));
  for (const Cell cell : field.cells()) {
    scene.tiles[cell] = is_hidden(field, cell) ? Tile::kOutOfPlay : Tile::kFloor;
    if (field[cell] != kEmpty) scene.pieces.push_back(piece_at(field, cell, ids[cell]));
  }
  for (const Group& group : popped.groups) {
    for (const Cell cell : group.cells)
      scene.pieces.push_back({ids[cell], Figure::kBurst, cell, team_of(group.color)});
  }
  for (const Cell cell : popped.garbage) scene.pieces.push_back({ids[cell], Figure::kBurst, cell});
  add_queue(scene, steps, played);
  scene.focus = {field.rows() - 1, 0};
  return scene;
}

}  // namespace carom::puyo
