#include "search/state_store.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace carom {

StateStore::StateStore(std::size_t words_per_state, Budget& budget)
    : budget_(budget), width_(words_per_state), words_(budget), index_(budget, 64) {}

bool StateStore::add(State state) {
  if (size_ >= index_.size() / 4 * 3) grow_index();
  const auto hash = static_cast<std::uint32_t>(hash_of(state));
  const std::size_t mask = index_.size() - 1;
  std::size_t at = hash & mask;
  for (; index_[at].number != 0; at = (at + 1) & mask) {
    if (index_[at].hash == hash && std::ranges::equal((*this)[index_[at].number - 1], state)) {
      return false;
    }
  }
  words_.insert(words_.end(), state.begin(), state.end());
  index_[at] = {hash, static_cast<std::uint32_t>(++size_)};
  return true;
}

void StateStore::grow_index() {
  constexpr std::size_t kMostSlots = std::size_t{1} << 31;  // state numbers have 32 bits
  if (index_.size() == kMostSlots) throw Stopped(StopReason::kMemory);
  ZeroedArray<Slot> larger(budget_, index_.size() * 2);
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : index_) {
    if (slot.number == 0) continue;
    std::size_t at = slot.hash & mask;
    while (larger[at].number != 0) at = (at + 1) & mask;
    larger[at] = slot;
    budget_.spend();
  }
  index_.swap(larger);
}

}  // namespace carom
