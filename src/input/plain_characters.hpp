#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/diagnostics.hpp"

namespace carom {

// The text with the odd spaces and full-width characters of web pages as ASCII, or nothing if it
// has none. What is in double quotes stays, since it may be a JSON string.
std::optional<std::string> with_plain_characters(std::string_view text, Warnings& warnings);

}  // namespace carom
