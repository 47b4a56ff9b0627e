#pragma once

#include "catalog/catalog.hpp"

namespace carom {

// The one puzzle whose input the whole cleaned text is. One that reads it without a warning goes
// before one that does not. Throws `BadInput`, which names the candidates, if there are several or
// none.
Selection which_puzzle(std::string_view text);

}  // namespace carom
