#include "core/growing_array.hpp"

#include <gtest/gtest.h>

namespace carom {
namespace {

TEST(GrowingArray, KeepsItsItemsAndGivesItsMemoryBack) {
  constexpr std::uint64_t kCount = 1'000'000;  // through every way of growing
  Budget budget;
  {
    GrowingArray<std::uint64_t> squares(budget);
    for (std::uint64_t i = 0; i < 2 * kCount; ++i) squares.push_back_if(i < kCount, i * i);
    squares.drop_first(3);
    ASSERT_EQ(squares.size(), kCount - 3);
    for (std::uint64_t i = 3; i < kCount; ++i) ASSERT_EQ(squares[i - 3], i * i);
    EXPECT_GE(budget.memory_bytes(), kCount * sizeof(std::uint64_t));
  }
  EXPECT_EQ(budget.memory_bytes(), 0);
}

TEST(GrowingArray, IsUnharmedByTheMemoryCap) {
  Budget budget({.memory_bytes = 5000});
  GrowingArray<char> letters(budget);
  letters.push_back('a');
  EXPECT_THROW(letters.append_zeros(5000), Stopped);
  EXPECT_EQ(std::string(letters.begin(), letters.end()), "a");
}

}  // namespace
}  // namespace carom
