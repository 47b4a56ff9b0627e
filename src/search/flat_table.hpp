// An open-addressing table for the hot loops of searches.
//
// A general hash map would do, but for three things: this one can prefetch a slot, stores whole
// records in it so that a probe is one cache miss, and can be stopped in the middle of growing.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/budget_allocator.hpp"
#include "core/hash.hpp"

namespace carom {

// `Record` has a member `std::uint64_t key`. Key 0 marks a free slot, and a new record is all
// zeros but for its key. The table doubles when it is 5/8 full.
template <class Record>
class FlatTable {
 public:
  explicit FlatTable(Budget& budget, std::size_t expected_size = 0)
      : budget_(budget),
        slots_(budget, std::bit_ceil(std::max(kFewestSlots, expected_size * 2))),
        shift_(64 - std::countr_zero(slots_.size())) {}

  // Invalidates references to other records.
  Record& find_or_add(std::uint64_t key) {
    Record& slot = slots_[slot_for(key)];
    return slot.key == key ? slot : add(key);
  }

  // Whether the key is new.
  bool insert(std::uint64_t key) {
    if (slots_[slot_for(key)].key == key) return false;
    add(key);
    return true;
  }

  const Record* find(std::uint64_t key) const {
    const Record& slot = slots_[slot_for(key)];
    return slot.key == key ? &slot : nullptr;
  }

  void prefetch(std::uint64_t key) const {
    const auto* first_byte = reinterpret_cast<const char*>(&slots_[home(key)]);
    __builtin_prefetch(first_byte);
    // A record may straddle two cache lines.
    if (sizeof(Record) > sizeof(key)) __builtin_prefetch(first_byte + sizeof(Record) - 1);
  }

  std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kFewestSlots = 64;

  // The top bits of the hash, so that growing moves records in order and stays in the cache.
  std::size_t home(std::uint64_t key) const {
    const std::uint64_t product = key * kGoldenRatio;
    return static_cast<std::size_t>(((product ^ (product >> 32)) * kGoldenRatio) >> shift_);
  }

  std::size_t slot_for(std::uint64_t key) const {
    std::size_t slot = home(key);
    while (slots_[slot].key != key && slots_[slot].key != 0)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  Record& add(std::uint64_t key) {
    if (++size_ > slots_.size() / 8 * 5) grow();
    Record& slot = slots_[slot_for(key)];
    slot.key = key;
    return slot;
  }

  // If the budget stops this half way, the table is fit only to be destroyed.
  void grow() {
    ZeroedArray<Record> old(budget_, slots_.size() * 2);
    old.swap(slots_);
    --shift_;
    for (const Record& record : old) {
      if (record.key == 0) continue;
      slots_[slot_for(record.key)] = record;
      budget_.spend();
    }
  }

  Budget& budget_;
  ZeroedArray<Record> slots_;
  int shift_;
  std::size_t size_ = 0;
};

}  // namespace carom
