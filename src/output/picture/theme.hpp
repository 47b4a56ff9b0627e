// The one theme of every picture, in light and dark, and for paper.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "scene/scene.hpp"

namespace carom {

enum class Theme : std::uint8_t { kAuto, kLight, kDark, kPrint };

enum class Paint : std::uint8_t {
  kNone,
  kPage,
  kText,
  kMuted,
  kFloor,
  kGrid,
  kWall,
  kAccent,
  kWhite,
  kShadow,
  kRed,
  kGreen,
  kBlue,
  kYellow,
  kSilver,
  kBlack,
  kPurple,
  kWood,
  kDirt,
  kRoad,
  kWater,
  kRock,
  kHeat,
};

struct Swatch {
  const char* name;
  std::uint32_t light;  // 0xRRGGBB
  std::uint32_t dark;
  std::uint32_t print = light;  // in which the teams differ in grey too

  std::uint32_t in(Theme theme) const {
    if (theme == Theme::kPrint) return print;
    return theme == Theme::kDark ? dark : light;
  }
};

// By paint.
inline constexpr std::array<Swatch, static_cast<int>(Paint::kHeat) + 1> kSwatches{{
    {"none", 0, 0},
    {"page", 0xFBFAF7, 0x15181E, 0xFFFFFF},
    {"text", 0x1E232B, 0xE9ECF1, 0x000000},
    {"muted", 0x646C78, 0x98A1AF, 0x333333},
    {"floor", 0xF1EDE3, 0x232832, 0xFFFFFF},
    {"grid", 0xDDD7C8, 0x343B48, 0xB0B0B0},
    {"wall", 0x3A4354, 0x717D93, 0x262626},
    {"accent", 0x0B7A85, 0x45C4D0},
    {"white", 0xFFFFFF, 0xFFFFFF},
    {"shadow", 0x14171C, 0x07080A},
    {"red", 0xD93A35, 0xEB544D, 0xCC2F2A},
    {"green", 0x23934A, 0x2FA85A, 0x3DAE62},
    {"blue", 0x2568D8, 0x4A88F0, 0x0E2478},
    {"yellow", 0xE8AC0C, 0xF2C230, 0xF0BC28},
    {"silver", 0xAEB6C2, 0xC3CAD4},
    {"black", 0x2A2D33, 0x5D636E},
    {"purple", 0x8C46CF, 0xA567E4, 0x6A22B0},
    {"wood", 0xDDB680, 0x8A6740, 0xF3E4CB},
    {"dirt", 0xA67C48, 0xB08A55},
    {"road", 0x8A909B, 0x4B525F},
    {"water", 0xB5DBF2, 0x1B3A56},
    {"rock", 0x7868B4, 0x8474C4},
    {"heat", 0xF58A2E, 0xC2561A},
}};

inline const Swatch& swatch_of(Paint paint) {
  return kSwatches[static_cast<int>(paint)];
}

inline Paint paint_of(Team team) {
  constexpr std::array kByTeam{Paint::kAccent, Paint::kRed,    Paint::kGreen, Paint::kBlue,
                               Paint::kYellow, Paint::kSilver, Paint::kBlack, Paint::kPurple};
  return kByTeam[static_cast<int>(team)];
}

// What can be read on that background.
inline Paint lettering_on(Paint background) {
  if (background == Paint::kAccent) return Paint::kPage;
  return background == Paint::kYellow || background == Paint::kSilver ? Paint::kShadow
                                                                      : Paint::kWhite;
}

// "#d93a35"
inline std::string css_color(std::uint32_t rgb) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[rgb >> shift & 15];
  return text;
}

}  // namespace carom
