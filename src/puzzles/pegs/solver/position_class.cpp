#include "puzzles/pegs/solver/position_class.hpp"

#include <algorithm>

namespace carom::pegs {

template <class Bits>
PositionClasses<Bits>::PositionClasses(const LinesOf<Bits>& lines) : lines_(lines) {
  for (const Line& line : lines.all()) {
    const Bits rest = class_of(line.holes<Bits>());
    if (rest == 0) continue;
    const int pivot = last_hole(rest);
    for_each_peg(pivots_, [&](int other) { basis_[other] ^= (basis_[other] >> pivot & 1) * rest; });
    basis_[pivot] = rest;
    pivots_ |= peg_in<Bits>(pivot);
  }
}

template <class Bits>
Bits PositionClasses<Bits>::class_of(Bits pegs) const {
  for_each_peg(pegs & pivots_, [&](int pivot) { pegs ^= basis_[pivot]; });
  return pegs;
}

template <class Bits>
Bits PositionClasses<Bits>::possible_finishes() const {
  const Bits wanted = class_of(lines_.start());
  Bits finishes = 0;
  for_each_peg(lines_.full(), [&](int hole) {
    finishes |= class_of(peg_in<Bits>(hole)) == wanted ? peg_in<Bits>(hole) : 0;
  });
  return finishes;
}

template <class Bits>
int PositionClasses<Bits>::fewest_pegs(int at_least) const {
  if (lines_.start() == 0) return 0;
  const auto distinct = [](std::vector<Bits>& classes) {
    std::sort(classes.begin(), classes.end());
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
  };
  std::vector<Bits> singles;
  for_each_peg(lines_.full(), [&](int hole) { singles.push_back(class_of(peg_in<Bits>(hole))); });
  distinct(singles);

  // The classes that this many pegs can have, allowing pegs to share a hole. A board of many
  // separate parts has too many classes to list, and then the bound stops growing.
  constexpr std::size_t kMostClasses = 1024;
  std::vector<Bits> possible = singles;
  for (int pegs = 1;; ++pegs) {
    const bool is_possible = possible.size() > kMostClasses ||
                             std::ranges::binary_search(possible, class_of(lines_.start()));
    if (is_possible && (pegs >= at_least || possible.size() > kMostClasses))
      return std::max(pegs, at_least);
    std::vector<Bits> with_one_more;
    for (const Bits known : possible) {
      for (const Bits single : singles) with_one_more.push_back(known ^ single);
    }
    possible = std::move(with_one_more);
    distinct(possible);
  }
}

template <class Bits>
std::optional<Message> PositionClasses<Bits>::argument_against(Cell finish) const {
  if (lines_.start() == 0) return "there are no pegs";
  const Bits possible = possible_finishes();
  if ((possible & peg_in<Bits>(lines_.hole_at(finish))) != 0) return std::nullopt;
  std::vector<Message> holes;
  for_each_peg(possible, [&](int hole) { holes.emplace_back("{}", lines_.cell_of(hole)); });
  const Message instead = holes.empty() ? Message("nor is one peg anywhere else")
                                        : Message("one at {} would be", alternatives(holes));
  return Message("no jump changes the position class, and one peg at {} is not in the start's; {}",
                 finish, instead);
}

template class PositionClasses<Pegs>;
template class PositionClasses<WidePegs>;

}  // namespace carom::pegs
