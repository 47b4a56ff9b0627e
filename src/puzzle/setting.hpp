// A puzzle's own options on the command line, such as `--board english`.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "text/message.hpp"

namespace carom {

struct Setting {
  const char* flag = "";
  const char* value_name = nullptr;  // null for a switch
  const char* help = "";
  bool replaces_input = false;
};

// By flag. A switch has an empty value.
using Settings = std::map<std::string, std::string, std::less<>>;

inline constexpr Setting kSizeSetting{"--size", "ROWSxCOLS",
                                      "Ricochet, tilt: a new board of this size, as in 10x12"};

// All throw `BadInput`.
[[noreturn]] void fail_setting(std::string_view flag, const Message& expected,
                               std::string_view found);
// "r3c4" or "3,4", on a board of this size.
Cell read_cell_setting(std::string_view flag, std::string_view text, int rows, int cols);
// Nothing where the flag is not given.
std::optional<int> read_number_setting(const Settings& settings, const char* flag, int least,
                                       int most);
// "10x12", or "10" for a square; as a row and a column.
std::optional<Cell> read_size_setting(const Settings& settings, int least, int most);

}  // namespace carom
