// Houses that share a side form an estate.
#pragma once

#include "puzzle/derive.hpp"

namespace carom::estates {

using Town = NumberGrid;
inline constexpr int kHouse = 1;

Result solve(const Town& town, Budget& budget);
TestKit test_kit(int problem);
std::vector<const Mistake*> mistakes();
Output imitate(const Town& town, const Hypothesis& hypothesis, Trace& trace);

}  // namespace carom::estates
