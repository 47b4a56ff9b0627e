#include <carom/carom.hpp>
#include <iostream>

int main() {
  const auto puzzles = carom::Puzzle::read(R"({"puzzle":"pegs","grid":["oo.o."]})");
  const carom::Solution solution = puzzles.front().solve({.seconds = 10});
  const bool finished = puzzles.front().replay(solution.moves, [](const carom::ReplayStep& step) {
    std::cout << step.caption << '\n' << step.board;
  });
  return finished ? 0 : 1;
}
