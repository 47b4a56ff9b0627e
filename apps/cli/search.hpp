// Solving as every command does it: within the options' limits, with progress and warnings shown.
#pragma once

#include "model/case.hpp"
#include "options.hpp"

namespace carom::cli {

Budget::Limits search_limits(const Options& options);

// Prints what the search has to warn of.
Result solve_and_warn(const Case& puzzle, const Budget::Limits& limits);

Exit exit_for(const Result& result);

}  // namespace carom::cli
