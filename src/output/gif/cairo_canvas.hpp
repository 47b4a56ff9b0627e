// Turns a drawing into pixels, and a booklet into PDF.
#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "output/picture/booklet.hpp"

namespace carom {

using Pixels = Grid<std::uint32_t>;  // 0xRRGGBB

// Both throw `Failure` where cairo is not installed.
Pixels rasterise(const Drawing& drawing, const SpriteSheet& sheet, Theme theme);
std::string booklet_pdf(const Booklet& booklet, Locale locale);

}  // namespace carom
