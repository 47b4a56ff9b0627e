#include "output/report/true_states.hpp"

#include <algorithm>

namespace carom {
namespace {

// These only point something out.
bool is_decoration(Figure figure) {
  return figure == Figure::kBurst || figure == Figure::kCover || figure == Figure::kArrow ||
         figure == Figure::kLine;
}

bool stands_for_its_label(Figure figure) {
  return figure == Figure::kFish || figure == Figure::kLabel || figure == Figure::kPuff;
}

// The rows or columns of the input. A scene may have more, such as a border.
std::vector<int> numbered_places(const Ruler& ruler) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(ruler); ++place) {
    if (ruler[place] != kNoNumber) places.push_back(place);
  }
  return places;
}

std::vector<TrueCell> cells_of(const Scene& scene) {
  Grid<std::string> figures(scene.tiles.rows(), scene.tiles.cols());
  Grid<std::string> labels = figures;
  for (const Piece* piece : in_drawing_order(scene.pieces)) {
    if (!figures.contains(piece->at) || is_decoration(piece->figure)) continue;
    // Over numbers it only shows which belong together.
    if (piece->figure == Figure::kPatch && scene.number_at(piece->at)) continue;
    if (stands_for_its_label(piece->figure)) {
      labels[piece->at] = piece->label;
    } else {
      figures[piece->at] += {static_cast<char>(piece->figure), static_cast<char>(piece->team)};
    }
  }
  std::vector<TrueCell> cells;
  for (const int row : numbered_places(scene.row_ruler)) {
    for (const int col : numbered_places(scene.col_ruler)) {
      const Cell cell{row, col};
      const auto shown = scene.number_at(cell);
      const std::string number = shown ? std::to_string(*shown) : labels[cell];
      cells.push_back({static_cast<char>(scene.tiles[cell]) + figures[cell] + ' ' + number,
                       figures[cell].empty() ? number : ""});
    }
  }
  return cells;
}

}  // namespace

std::optional<TrueStates> true_states(const InstancePtr& puzzle) {
  constexpr std::int64_t kMostCells = 200'000;
  Replay replay(puzzle, {});
  const Scene start = replay.frame_at(0).scene;
  if ((replay.last_step() + 1) * start.tiles.size() > kMostCells) return std::nullopt;
  TrueStates truth{static_cast<int>(numbered_places(start.row_ruler).size()),
                   static_cast<int>(numbered_places(start.col_ruler).size())};
  if (truth.rows == 0 || truth.cols == 0) return std::nullopt;
  replay.for_each_frame({0, replay.last_step()}, Pace::kEveryStep, [&](const Frame& frame) {
    truth.states.push_back({frame.step, frame.caption, cells_of(frame.scene)});
  });
  return truth;
}

}  // namespace carom
