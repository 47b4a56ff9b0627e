// What is known of the terminal behind a file descriptor.
#pragma once

#include <optional>

namespace carom {

struct TerminalSize {
  int lines = 0;
  int columns = 0;
};

// A terminal that can move its cursor.
bool is_terminal(int descriptor);
// Such a terminal, unless NO_COLOR is set.
bool takes_color(int descriptor);
std::optional<TerminalSize> terminal_size(int descriptor);

}  // namespace carom
