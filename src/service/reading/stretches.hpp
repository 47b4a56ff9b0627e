// Cuts a list of JSON puzzles or links, as it arrives, into stretches that can be read by
// themselves. Any other text is one stretch, since only its end shows what its lines are.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/catalog.hpp"

namespace carom {

struct TextStretch {
  std::string text;
  std::size_t lines_before = 0;
  // A remark or an answer makes sense only after its puzzle, so the text may start with that again.
  std::size_t repeated_bytes = 0;
};

class Stretches {
 public:
  explicit Stretches(std::optional<Selection> selection) : selection_(selection) {}

  // What has arrived is appended here, and then `scan` is called.
  std::string& pending() { return pending_; }
  void scan();
  bool is_list() const { return is_list_; }

  // Each gives nothing where there is no such place, or only white space before it.
  std::optional<TextStretch> up_to_last_puzzle() { return take(puzzle_start_.value_or(0)); }
  std::optional<TextStretch> all_that_is_whole() { return take(whole_end_); }
  std::optional<TextStretch> rest();

 private:
  void scan_line(std::string_view line, std::size_t start);
  void follow_brackets(std::string_view line);
  std::optional<TextStretch> take(std::size_t end);

  std::optional<Selection> selection_;
  std::string pending_;
  std::size_t lines_before_ = 0;
  std::string last_puzzle_;  // of the stretches that were taken
  bool is_list_ = true;
  bool has_puzzle_ = false;
  bool needs_last_puzzle_ = false;

  // Places in `pending_`.
  std::size_t line_start_ = 0;
  std::size_t searched_ = 0;
  std::size_t whole_end_ = 0;
  std::optional<std::size_t> puzzle_start_;  // of the last that has begun
  std::size_t whole_puzzle_start_ = 0;       // of the last that is whole
  std::size_t whole_puzzle_end_ = 0;

  int open_brackets_ = 0;
  char last_mark_ = 0;  // of the JSON so far
};

}  // namespace carom
