#pragma once

#include <functional>

#include "options.hpp"

namespace carom::cli {

// Runs the command and reports whatever it throws. `adjust` sees the options first.
Exit run_command_line(int count, const char* const* arguments,
                      const std::function<void(Options&)>& adjust = {});

}  // namespace carom::cli
