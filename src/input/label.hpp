// The words that people put before an input or an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace carom {

struct LineLabel {
  enum class Of : std::uint8_t { kInput, kAnswer, kWrongAnswer };

  Of of;
  std::string_view rest;  // of the line; empty for a heading
};

// "### Sample input 1", "예제 출력 2", "답: 3", "=> 9". The line has no white space at its ends.
std::optional<LineLabel> label_of(std::string_view line);

}  // namespace carom
