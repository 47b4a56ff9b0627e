// An answer that follows its contest input without a label.
#pragma once

#include <optional>

#include "catalog/catalog.hpp"

namespace carom {

// Where it ends, if the text at `start` looks like the answer to a case of so many boards, and
// makes more sense as that than as the next case. That case began at `case_start`.
std::optional<std::size_t> end_of_bare_answer(std::string_view text, std::size_t case_start,
                                              std::size_t start, std::size_t boards,
                                              Selection selection);

}  // namespace carom
