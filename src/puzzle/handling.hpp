// What a person can do to a puzzle by hand: edit it, and play it. A front end shows these and sends
// back the choice, so it needs to know no rule. All cells are those of the scene.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "puzzle/part.hpp"
#include "puzzle/result.hpp"
#include "scene/scene.hpp"

namespace carom {

enum class Grip : std::uint8_t {
  kPaint,   // a cell, or each cell that a drag crosses
  kTap,     // one cell
  kDrag,    // one of `Editor::movable` to another cell; or one cell, where there is none
  kEdge,    // a side of a cell
  kNumber,  // a cell, and a number for it
};

struct Tool {
  std::string id;
  Message name;
  Grip grip = Grip::kPaint;
  Scene icon;
};

// One cell, for a tool's icon.
Scene icon_of(Tile tile, std::optional<Figure> figure = std::nullopt, Team team = Team::kNone,
              const std::string& label = "");

// One choice among several, such as the number of rows.
struct Picker {
  struct Option {
    std::string value;
    std::optional<Scene> picture;
  };

  std::string id;
  Message name;
  std::vector<Option> options;
  std::string chosen;
  bool is_switch = false;
};

struct Editor {
  Message advice;
  std::vector<Tool> tools;
  std::vector<Picker> pickers;
  std::vector<Cell> movable;
  std::vector<Piece> marks;    // drawn on the scene while it is edited
  std::optional<Scene> scene;  // in place of the start's, where that hides a part of the input
};

// The use of a tool or a picker.
struct Stroke {
  std::string tool;
  Cell at;
  std::optional<Cell> from;
  Direction side = Direction::kUp;
  std::string value;
  // The pickers that this person has set to "no", which no default may turn on again.
  std::vector<std::string> switched_off;
};

enum class Difficulty : std::uint8_t { kEasy, kMedium, kHard };

// The one of the three that goes with the difficulty.
inline int by_difficulty(Difficulty difficulty, int easy, int medium, int hard) {
  return std::array{easy, medium, hard}[static_cast<int>(difficulty)];
}

// One value that a grid can be painted with.
struct Brush {
  int value = 0;
  Message name;
  Scene icon;
  int only = 0;  // the grid holds just so many, one above the other, and the brush moves them
};

// All that the editor of a described input needs to be told.
struct Palette {
  Message advice;
  std::vector<Brush> brushes;
  bool takes_numbers = false;
  std::optional<Figure> start;  // what stands on the input's one cell
  int fill = 0;                 // of new rows and columns
  int size_step = 1;
  Cell origin;  // of the grid in the scene
};

// Every member is optional. The moves given to them are legal, and have not ended the game.
struct Handling {
  PuzzlePart<Editor(const AnySetup&)> editor;
  // Gets only cells of the scene. May throw `BadInput`, or leave a setup that reading would refuse.
  PuzzlePart<void(AnySetup&, const Stroke&)> edit;

  // The best that can still be done, with only the moves that follow, sooner than the plain solver.
  PuzzlePart<Result(const AnySetup&, const Moves& made, Budget&)> solve_after;
  PuzzlePart<AnySetup(Difficulty, Random&, Budget&)> deal;
  // For a game of rounds, the start of the next one after these winning moves.
  PuzzlePart<AnySetup(const AnySetup&, const Moves& made)> next_round;
  // In place of `editor` and `edit`.
  Palette (*palette)() = nullptr;
};

Picker number_picker(std::string id, Message name, int least, int most, int chosen);
// Its options are "no" and "yes".
Picker switch_picker(std::string id, Message name, bool is_on);
// The pickers "rows" and "cols".
std::vector<Picker> size_pickers(int rows, int cols, int least, int most);
// The stroke's value. Throws `BadInput`.
int number_in(const Stroke& stroke, int least, int most);

// For a stroke of `size_pickers`, and otherwise nothing happens. Rows and columns come and go just
// inside the `border` at the bottom and right.
template <class T>
void resize_by(const Stroke& stroke, Grid<T>& grid, T fill, int border = 0) {
  if (stroke.tool != "rows" && stroke.tool != "cols") return;
  const int size = number_in(stroke, 2 * border + 1, 4096);
  Grid<T> resized(stroke.tool == "rows" ? size : grid.rows(),
                  stroke.tool == "cols" ? size : grid.cols());
  const auto source = [border](int at, int count, int old_count) {
    if (at >= count - border) return at - count + old_count;
    return at < old_count - border ? at : -1;
  };
  for (const Cell cell : resized.cells()) {
    const Cell old{source(cell.row, resized.rows(), grid.rows()),
                   source(cell.col, resized.cols(), grid.cols())};
    const bool on_border = std::min(cell.row, cell.col) < border ||
                           cell.row >= resized.rows() - border ||
                           cell.col >= resized.cols() - border;
    resized[cell] = grid.value_or(old, on_border ? grid[{0, 0}] : fill);
  }
  grid = std::move(resized);
}

}  // namespace carom
