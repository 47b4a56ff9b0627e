#include "../cli/run.hpp"

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  return static_cast<int>(carom::cli::run_command_line(count, arguments));
}
