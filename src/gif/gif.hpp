#pragma once

#include <string>

#include "picture/showing.hpp"
#include "picture/theme.hpp"

namespace carom {

// The bytes of a GIF that loops. `Theme::kAuto` is light. Throws `Failure` or `BadInput`.
std::string replay_gif(Showing& showing, Theme theme);

}  // namespace carom
