// The terminal's alternate screen, with keys read one by one.
//
// It is put back as it was by the destructor, before a suspension, and at any signal that kills.
// Only one may exist at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace carom {

class FullScreen {
 public:
  // Whether standard output is a terminal, and there is a keyboard. Standard input may be a pipe.
  static bool is_available();

  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  static void draw(const std::vector<std::string>& lines);

  // A character, or "up", "down", "left", "right", "home", "end", "page-up", "page-down" or
  // "escape". It is "redraw" after a resize or a suspension, and nothing once the time is up.
  // Throws `Stopped` at an interrupt, or when the terminal has gone.
  std::optional<std::string> next_key(std::optional<double> seconds);

 private:
  bool wait_for_bytes(int milliseconds);
  std::string take_key();

  Descriptor keyboard_;
  std::string unread_;
};

}  // namespace carom
