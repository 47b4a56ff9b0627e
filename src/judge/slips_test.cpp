#include <gtest/gtest.h>

#include "judge/on_threads.hpp"
#include "text/strings.hpp"

namespace carom::judge {
namespace {

std::int64_t area_with_a_margin(std::int64_t rows, std::int64_t cols) {
  return (rows + 2) * cols;
}

std::pair<std::int64_t, std::int64_t> sides_in(std::string_view input) {
  const std::vector<std::string> words = split(input);
  return {std::stoll(words.at(0)), std::stoll(words.at(1))};
}

class AreaProblem final : public Problem {
 public:
  AreaProblem() : Problem({.tests = 150}) {}

  std::optional<std::string> reference_answer(std::string_view input) const override {
    return number_line({std::apply(area_with_a_margin, sides_in(input))});
  }
  std::string random_input(Random& random) const override {
    const int most = random.percent(70) ? 99 : 1'000'000;
    const int rows = random.between(1, most);
    return number_line({rows, random.percent(20) ? rows : random.between(1, most)});
  }
};

std::string slip_of(const std::function<std::string(std::int64_t, std::int64_t)>& program) {
  const Judgement judgement = judge_program(AreaProblem(), {}, [&](const Job& job) {
    return Run{.out = std::apply(program, sides_in(job.input))};
  });
  const std::optional<Diagnosis>& diagnosis = judgement.counterexample.value().diagnosis;
  return diagnosis ? diagnosis->mistake->slug + diagnosis->detail.english() : "";
}

std::string area_text(std::int64_t rows, std::int64_t cols) {
  return std::to_string(area_with_a_margin(rows, cols));
}

TEST(Slips, AreNamedInAnyProblem) {
  EXPECT_EQ(slip_of([](auto /*rows*/, auto /*cols*/) { return "\n"; }), "no_output");
  EXPECT_EQ(slip_of([](auto r, auto c) { return "크기를 입력하세요: " + area_text(r, c); }),
            "prompt_printed");
  EXPECT_EQ(slip_of([](auto r, auto c) { return "Sides?\n" + area_text(r, c); }), "prompt_printed");
  EXPECT_EQ(slip_of([](auto r, auto c) {
              return number_line({r, c}) + area_text(r, c) + "\ndone";
            }),
            "debug_output");
  EXPECT_EQ(slip_of([](auto r, auto c) { return number_line({area_with_a_margin(r, c) - 2}); }),
            "constant_offsetIt prints 2 too few.");
  EXPECT_EQ(slip_of([](auto r, auto c) { return area_text(c, r); }), "rows_and_columns_swapped");
  EXPECT_EQ(slip_of([](auto r, auto c) {
              return number_line({static_cast<std::int32_t>(area_with_a_margin(r, c))});
            }),
            "overflow_32_bits");
  EXPECT_EQ(slip_of([](auto r, auto c) { return r + c < 40 ? "987654321" : area_text(r, c); }),
            "infinity_printed");
}

TEST(Slips, OneThatExplainsOnlySomeFailuresIsNotNamed) {
  EXPECT_EQ(slip_of([](auto r, auto c) { return number_line({r * c}); }), "");
  EXPECT_EQ(slip_of([](auto r, auto c) { return number_line({area_with_a_margin(r, c) + r % 2}); }),
            "");
  EXPECT_EQ(slip_of([](auto r, auto c) { return r % 2 == 0 ? "" : '1' + area_text(r, c); }), "");
}

}  // namespace
}  // namespace carom::judge
