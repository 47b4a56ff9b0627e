#include "puzzles/pegs/solver/spread.hpp"

#include <algorithm>

namespace carom::pegs {

int spread_of(const Lines& lines, Pegs pegs, Pegs finish) {
  constexpr int kMostSpread = 1023;
  const auto [times_count, count] = scatter_of(lines, pegs, finish);
  if (count == 0) return 0;
  return std::min(kMostSpread, static_cast<int>(times_count + count - 1) / count);
}

LowestRanks::LowestRanks(std::span<const std::uint16_t> ranks, std::size_t width)
    : ranks_(ranks), room_for_highest_(width) {
  std::vector<std::size_t> counts(std::ranges::max(ranks) + 1);
  for (const std::uint16_t rank : ranks) ++counts[rank];
  for (; counts[highest_] < room_for_highest_; ++highest_) room_for_highest_ -= counts[highest_];
}

void LowestRanks::keep(BudgetVector<Pegs>& positions) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (ranks_[i] > highest_ || (ranks_[i] == highest_ && room_for_highest_ == 0)) continue;
    if (ranks_[i] == highest_) --room_for_highest_;
    positions[kept++] = positions[i];
  }
  ranks_ = ranks_.subspan(positions.size());
  positions.resize(kept);
  positions.shrink_to_fit();
}

}  // namespace carom::pegs
