// Trucks cross a one-lane bridge in order, a cell a tick, without ever overloading it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

namespace carom::trucks {

struct Convoy {
  std::int64_t length = 1;
  std::int64_t capacity = 1;
  std::vector<std::int64_t> weights;  // none is above the capacity
};

class Bridge {
 public:
  struct Tick {
    bool one_left = false;
    bool one_entered = false;
  };

  explicit Bridge(const Convoy& convoy) : convoy_(convoy) {}

  Tick tick();

  // How many of the coming ticks see no truck enter or leave, and a way to pass them at once.
  std::int64_t quiet_ticks() const;
  void pass_quiet_ticks(std::int64_t ticks) { now_ += ticks; }

  bool all_crossed() const { return crossed_ == convoy_.weights.size(); }
  std::int64_t now() const { return now_; }
  std::int64_t load() const { return load_; }

  // Trucks before `crossed()` are gone, and those from `entered()` on are waiting.
  std::size_t crossed() const { return crossed_; }
  std::size_t entered() const { return crossed_ + entry_ticks_.size(); }
  // From 0, for a truck on the bridge.
  std::int64_t cell_of(std::size_t truck) const { return now_ - entry_ticks_[truck - crossed_]; }

 private:
  bool next_fits() const;

  const Convoy& convoy_;
  std::deque<std::int64_t> entry_ticks_;  // of the trucks on the bridge, the leader first
  std::size_t crossed_ = 0;
  std::int64_t now_ = 0;
  std::int64_t load_ = 0;
};

}  // namespace carom::trucks
