#pragma once

#include <functional>
#include <optional>
#include <span>

#include "judge/subject.hpp"

namespace carom::judge {

struct Shrinker {
  // Of some candidates, the index of the first that still fails.
  std::function<std::optional<std::size_t>(std::span<const Test>)> first_that_fails;
  std::size_t at_once = 1;
  std::function<bool()> out_of_time = [] { return false; };

  // Simplifies the test, keeping it legal. Returns whether it got to where no edit fails any more.
  bool shrink(const Subject& subject, Test& test) const;
};

}  // namespace carom::judge
