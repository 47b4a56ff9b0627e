#pragma once

#include <string>

#include "picture/showing.hpp"
#include "picture/theme.hpp"

namespace carom {

// With `Theme::kAuto` it is light, and dark in a viewer that prefers that and reads style sheets.
std::string still_svg(Showing& showing, Theme theme);

}  // namespace carom
