// Keeps the programs of problems' folders, since one with testlib.h takes seconds to build.
#pragma once

#include "judge/toolchain/language.hpp"

namespace carom {

// As `language.build`. A cache that cannot be used only costs the time.
Built cached_build(const Toolchain& language, const Build& build);

}  // namespace carom
