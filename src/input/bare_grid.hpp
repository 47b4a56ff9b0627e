// A board that is drawn without its size, as people type it.
#pragma once

#include <string_view>

#include "input/text_reader.hpp"

namespace carom {

// Rows up to a blank line or the end, each as wide as the first.
LocatedGrid read_bare_grid(TextReader& reader, const Quantity& rows, const Quantity& cols,
                           std::string_view alphabet);

}  // namespace carom
