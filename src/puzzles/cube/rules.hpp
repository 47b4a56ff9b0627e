// Five plates are turned and stacked into a cube, which is then walked from corner to corner.
//
// The walk always starts at the top left of layer 0 and ends at the bottom right of layer 4. Any
// other pair of opposite corners is this one with every plate turned alike.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"

namespace carom::cube {

inline constexpr int kSide = 5;

// True where open.
using Plate = std::array<std::array<bool, kSide>, kSide>;
// As given, or as stacked.
using Plates = std::array<Plate, kSide>;

struct Spot {
  int layer = 0;
  Cell cell;

  bool operator==(const Spot&) const = default;
};

inline constexpr Spot kEntrance{0, {0, 0}};
inline constexpr Spot kExit{kSide - 1, {kSide - 1, kSide - 1}};
inline constexpr int kFewestSteps = 3 * (kSide - 1);

// What goes on the stack next.
struct Choice {
  int plate = 0;
  int quarter_turns = 0;  // clockwise
};

// "plate3:90"
std::string name_of(Choice choice);

// The first four are the directions within a layer.
enum class Way : std::uint8_t { kUp, kRight, kDown, kLeft, kDescend, kClimb };
inline constexpr std::array kWays{Way::kUp,   Way::kRight,   Way::kDown,
                                  Way::kLeft, Way::kDescend, Way::kClimb};

const char* name_of(Way way);
Spot after_step(Spot spot, Way way);

Cell turned(Cell cell, int quarter_turns);
Plate turned(const Plate& plate, int quarter_turns);

bool is_inside(Spot spot);
bool is_open(const Plates& stack, Spot spot);

// A shortest walk from the entrance to the exit.
std::optional<std::vector<Way>> shortest_walk(const Plates& stack);

}  // namespace carom::cube
