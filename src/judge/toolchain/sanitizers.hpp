// Looks for undefined behaviour in a C or C++ program.
#pragma once

#include "judge/judge.hpp"
#include "judge/toolchain/program.hpp"

namespace carom {

// The finding in a sanitizer's report, without its input. Nothing for a report that a right program
// can cause too, such as of a stack that the sanitizer's own larger frames have used up.
std::optional<judge::UndefinedBehaviour> finding_in(std::string_view report, const Source& source);

using RunOfJob = std::function<judge::Run(Program&, const judge::Job&)>;

// Runs the small tests for a few seconds, and shrinks the input of a finding. Nothing where the
// sanitizers are not to be had.
std::optional<judge::UndefinedBehaviour> find_undefined_behaviour(
    const judge::Problem& problem, judge::Settings settings, const Source& source,
    const Program::Limits& limits, BuildOptions options, const RunOfJob& run);

}  // namespace carom
