// Runs the built command.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/process.hpp"

namespace carom::test {

inline constexpr ProcessLimits kNoHanging{.wall_seconds = 600, .processes = 1000};

inline ProcessResult run_carom(std::vector<std::string> arguments, std::string_view input = "") {
  arguments.insert(arguments.begin(), CAROM_BINARY);
  return run_process({arguments, input, kNoHanging});
}

// For pipes, redirections and signals. In the script, "$0" is carom.
inline ProcessResult run_in_shell(const std::string& script, std::string_view input = "") {
  return run_process({{"bash", "-c", script, CAROM_BINARY}, input, kNoHanging});
}

inline std::string source_path(const std::string& relative) {
  return CAROM_SOURCE_DIR "/" + relative;
}

}  // namespace carom::test
