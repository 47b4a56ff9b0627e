#include "fuzz/targets.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace carom::test {
namespace {

class FuzzTarget : public testing::TestWithParam<fuzz::Target> {};

// A fuzzer that starts from inputs that are all refused learns little.
TEST_P(FuzzTarget, AcceptsMostOfItsSeeds) {
  const std::vector<std::string> seeds = GetParam().seeds();
  EXPECT_GT(2 * std::ranges::count_if(seeds, GetParam().run), std::ssize(seeds));
}

TEST_P(FuzzTarget, SurvivesItsSeedsCutShort) {
  for (const std::string& seed : GetParam().seeds()) {
    const std::string half = seed.substr(0, seed.size() / 2);
    EXPECT_NO_THROW(GetParam().run(half)) << half;
  }
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget,
                         testing::ValuesIn(fuzz::targets().begin(), fuzz::targets().end()),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace
}  // namespace carom::test
