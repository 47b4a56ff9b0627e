// What a user wants to know beyond the answer and some moves that reach it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace carom {

enum class Ask : std::uint8_t {
  kAnswer,
  kAll,       // how many best solutions there are, and the first few
  kSimplest,  // of the best solutions, one that moves the fewest pieces the least far
  kShortest,  // of the best solutions, one with the fewest sweeps
};

struct Query {
  Ask ask = Ask::kAnswer;
  std::size_t most_listed = 0;  // for kAll
  bool spells_walk = true;      // without it, a walk is checked but gives no moves
};

}  // namespace carom
