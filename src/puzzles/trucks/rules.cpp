#include "puzzles/trucks/rules.hpp"

namespace carom::trucks {

Bridge::Tick Bridge::tick() {
  Tick tick;
  ++now_;
  // The leaver goes first, so its weight does not keep the next truck waiting.
  if (!entry_ticks_.empty() && cell_of(crossed_) == convoy_.length) {
    load_ -= convoy_.weights[crossed_++];
    entry_ticks_.pop_front();
    tick.one_left = true;
  }
  if (next_fits()) {
    load_ += convoy_.weights[entered()];
    entry_ticks_.push_back(now_);
    tick.one_entered = true;
  }
  return tick;
}

std::int64_t Bridge::quiet_ticks() const {
  if (entry_ticks_.empty() || next_fits()) return 0;
  return convoy_.length - 1 - cell_of(crossed_);
}

bool Bridge::next_fits() const {
  return entered() < convoy_.weights.size() &&
         load_ + convoy_.weights[entered()] <= convoy_.capacity;
}

}  // namespace carom::trucks
