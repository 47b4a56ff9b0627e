#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/environment.hpp"

namespace carom {

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

bool takes_color(int descriptor) {
  return is_terminal(descriptor) && environment("NO_COLOR").empty();
}

std::optional<TerminalSize> terminal_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return TerminalSize{size.ws_row, size.ws_col};
}

}  // namespace carom
