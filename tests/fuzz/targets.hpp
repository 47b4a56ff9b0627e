// The fuzzer's targets, one for each kind of parser. The tests run them too, on their seeds.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom::fuzz {

struct Target {
  std::string_view name;
  // Returns whether the input was accepted. Throws, or crashes, only at a fault in carom.
  bool (*run)(std::string_view input);
  std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

// The one target that is not text.
bool run_checkpoint(std::string_view input);
std::vector<std::string> checkpoint_seeds();

}  // namespace carom::fuzz
