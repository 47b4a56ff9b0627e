#include "fuzz/targets.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "platform/files.hpp"

namespace carom::test {
namespace {

class FuzzTarget : public testing::TestWithParam<fuzz::Target> {};

// A fuzzer that starts from inputs that are all refused learns little.
TEST_P(FuzzTarget, AcceptsMostOfItsSeeds) {
  const std::vector<std::string> seeds = GetParam().seeds();
  EXPECT_GT(2 * std::ranges::count_if(seeds, GetParam().run), std::ssize(seeds));
}

TEST_P(FuzzTarget, SurvivesItsFindings) {
  for (const auto& file :
       std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/tests/fuzz/findings")) {
    if (!file.path().filename().string().starts_with(GetParam().name)) continue;
    EXPECT_NO_THROW(GetParam().run(read_file(file.path()))) << file.path();
  }
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget,
                         testing::ValuesIn(fuzz::targets().begin(), fuzz::targets().end()),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace
}  // namespace carom::test
