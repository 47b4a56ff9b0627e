// Failing inputs, kept from one run of the judge to the next.
//
// Each is a file of plain contest text in STATE/carom/failures-v1/PROBLEM/, where STATE is
// $XDG_STATE_HOME or ~/.local/state. A name that ends in -worst.txt marks a worst case.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/subject.hpp"

namespace carom::cli {

// The latest first. A file that is no legal input is passed over, with a warning.
std::vector<judge::Test> saved_failures(const judge::Subject& subject);

// Returns the file's path; or warns, where it cannot be written.
std::optional<std::string> save_failure(const judge::Subject& subject, const judge::Test& test);

}  // namespace carom::cli
