// libFuzzer's entry points: `carom-fuzz --TARGET CORPUS`. It ignores flags that have two dashes.

#include <cstdlib>
#include <iostream>

#include "fuzz/targets.hpp"
#include "platform/files.hpp"

namespace {

const carom::fuzz::Target* chosen_target = nullptr;

void write_seeds(const std::filesystem::path& corpus) {
  int number = 0;
  for (const std::string& seed : chosen_target->seeds())
    carom::write_file(corpus / ("seed-" + std::to_string(++number)), seed);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::span words(*arguments, *count);
  for (const carom::fuzz::Target& target : carom::fuzz::targets()) {
    if (words.size() > 2 && words[1] == "--" + std::string(target.name)) chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    for (const carom::fuzz::Target& target : carom::fuzz::targets())
      std::cout << target.name << '\n';
    std::cout.flush();
    std::_Exit(words.size() == 1 ? 0 : 2);
  }
  if (std::filesystem::is_directory(words[2])) write_seeds(words[2]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target->run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
