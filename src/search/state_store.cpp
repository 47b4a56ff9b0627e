#include "search/state_store.hpp"

#include <algorithm>
#include <cstring>

#include "core/hash.hpp"

namespace carom {

StateStore::StateStore(std::size_t width, Budget& budget)
    : budget_(budget), width_(width), words_(budget), index_(budget, 64) {}

std::uint32_t StateStore::prepare(State state) const {
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at < width_; at += 4) {
    std::uint64_t four_words = 0;
    std::memcpy(&four_words, &state[at], sizeof four_words);
    sum = (sum ^ sum >> 32 ^ four_words) * kGoldenRatio;
  }
  const auto hash = static_cast<std::uint32_t>(mix(sum));
  __builtin_prefetch(&index_[hash & (index_.size() - 1)]);
  return hash;
}

std::size_t StateStore::slot_for(State state, std::uint32_t hash) const {
  const std::size_t mask = index_.size() - 1;
  std::size_t at = hash & mask;
  for (; index_[at].number != 0; at = (at + 1) & mask) {
    if (index_[at].hash == hash && std::ranges::equal((*this)[index_[at].number - 1], state)) break;
  }
  return at;
}

std::pair<StateStore::Number, bool> StateStore::add(State state, std::uint32_t hash) {
  if (size_ >= index_.size() / 4 * 3) grow_index();
  Slot& slot = index_[slot_for(state, hash)];
  if (slot.number != 0) return {slot.number - 1, false};
  std::ranges::copy(state, words_.room_for(width_));
  words_.keep(width_);
  slot = {hash, ++size_};
  return {size_ - 1, true};
}

std::optional<StateStore::Number> StateStore::find(State state) const {
  const Slot& slot = index_[slot_for(state, prepare(state))];
  return slot.number == 0 ? std::nullopt : std::optional(slot.number - 1);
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
