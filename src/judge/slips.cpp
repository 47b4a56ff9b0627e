#include "judge/slips.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"

namespace carom::judge {
namespace {

constexpr Mistake kNoOutput{
    .slug = "no_output",
    .rule =
        "The program ends without printing. Look for a path that has no print, a buffer that "
        "is never flushed, or a function that is never called.",
    .fewest_failures = 2};
constexpr Mistake kPromptPrinted{
    .slug = "prompt_printed",
    .rule =
        "The answer is right, but a prompt or a label is printed before it. A judge reads "
        "every character, so print the answer alone.",
    .fewest_failures = 2};
constexpr Mistake kDebugOutput{
    .slug = "debug_output",
    .rule =
        "The right answer is printed, with other lines around it. Remove those, or print them "
        "to standard error, which a judge ignores.",
    .fewest_failures = 3};
constexpr Mistake kOverflow{.slug = "overflow_32_bits",
                            .rule =
                                "The program fails where a number does not fit in 32 bits. Use a "
                                "type of 64 bits, for the steps on the way too.",
                            .fewest_failures = 1};
constexpr Mistake kInfinityPrinted{
    .slug = "infinity_printed",
    .rule =
        "Each wrong answer is a number that stands for infinity. The least value is never lowered "
        "there: no choice was tried, or none is possible and that needs an answer of its own.",
    .fewest_failures = 1};
constexpr Mistake kConstantOffset{
    .slug = "constant_offset",
    .rule =
        "Every answer is off by the same amount. Check where the count starts, and whether "
        "the first and the last step count."};
constexpr Mistake kRowsAndColumnsSwapped{
    .slug = "rows_and_columns_swapped",
    .rule =
        "The program is right where the first two numbers are equal, and mostly wrong elsewhere. "
        "Check which of them counts the rows, and which the columns."};

struct Trial {
  const Test* test;
  const Run* run;
};

bool prints_nothing(Trial trial) {
  return trimmed(trial.run->out).empty();
}

bool has_prompt(Trial trial) {
  const std::string printed = join(split(trial.run->out), " ");
  const std::string right = join(split(trial.test->expected), " ");
  if (right.empty() || !printed.ends_with(right)) return false;
  const std::string_view before =
      std::string_view(printed).substr(0, printed.size() - right.size());
  if (before.empty() || is_digit(before.back()) || before.back() == '-') return false;
  const char last = trimmed(before).back();
  const bool shares_a_line =
      output_lines(trial.run->out).size() == output_lines(trial.test->expected).size();
  return last == ':' || last == '?' || (shares_a_line && !is_digit(last));
}

bool has_other_lines(Trial trial) {
  const std::vector<std::string_view> right = output_lines(trial.test->expected);
  std::size_t found = 0;
  for (const std::string_view line : output_lines(trial.run->out))
    found += found < right.size() && line == right[found] ? 1 : 0;
  return found == right.size();
}

struct WrongNumber {
  std::int64_t right;
  std::int64_t printed;

  // Unsigned, since it may wrap.
  std::uint64_t excess() const {
    return static_cast<std::uint64_t>(printed) - static_cast<std::uint64_t>(right);
  }
};

// None unless the outputs differ only in integers.
std::vector<WrongNumber> wrong_numbers(Trial trial) {
  const std::vector<std::string> right = split(trial.test->expected);
  const std::vector<std::string> printed = split(trial.run->out);
  std::vector<WrongNumber> wrong;
  for (std::size_t i = 0; i < right.size() && right.size() == printed.size(); ++i) {
    if (right[i] == printed[i]) continue;
    const auto one = parse_integer<std::int64_t>(right[i]);
    const auto other = parse_integer<std::int64_t>(printed[i]);
    if (!one || !other) return {};
    wrong.push_back({*one, *other});
  }
  return wrong;
}

bool wraps_at_32_bits(Trial trial) {
  const std::vector<WrongNumber> wrong = wrong_numbers(trial);
  return !wrong.empty() && std::ranges::all_of(wrong, [](WrongNumber number) {
    return static_cast<std::uint32_t>(number.excess()) == 0;
  });
}

bool prints_infinity(Trial trial) {
  constexpr std::array<std::int64_t, 9> kInfinities{
      987'654'321,   999'999'999, 1'000'000'000,
      2'000'000'000, 0x3f3f'3f3f, 0x7f7f'7f7f,
      INT32_MAX,     INT64_MAX,   1'000'000'000'000'000'000};
  const std::vector<WrongNumber> wrong = wrong_numbers(trial);
  // Near the right answer, such a number may have been worked out.
  return !wrong.empty() && std::ranges::all_of(wrong, [&](WrongNumber number) {
    return std::ranges::count(kInfinities, number.printed) > 0 &&
           number.right < number.printed / 1000;
  });
}

bool has_a_wide_number(Trial trial) {
  return std::ranges::any_of(
      split(trial.test->input + ' ' + trial.test->expected), [](const std::string& word) {
        return parse_integer<std::int64_t>(word) && !parse_integer<std::int32_t>(word);
      });
}

// The first two words, where both are numbers.
std::optional<std::pair<unsigned, unsigned>> sizes_in(const Test& test) {
  const std::vector<std::string> words = split(split_once(test.input, '\n').first);
  const auto first = words.size() < 2 ? std::nullopt : parse_integer<unsigned>(words[0]);
  const auto second = first ? parse_integer<unsigned>(words[1]) : std::nullopt;
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

bool is_square(const Test& test) {
  const auto sizes = sizes_in(test);
  return sizes && sizes->first == sizes->second;
}

class SlipSearch {
 public:
  SlipSearch(Trial failing, std::vector<Test> sample, RunQueue& queue, double seconds)
      : sample_(std::move(sample)), queue_(queue), seconds_(seconds), failed_{failing} {}

  Task<std::optional<Diagnosis>> run() {
    constexpr std::array kByOutput{
        std::pair(&kNoOutput, &prints_nothing), std::pair(&kPromptPrinted, &has_prompt),
        std::pair(&kDebugOutput, &has_other_lines), std::pair(&kOverflow, &wraps_at_32_bits),
        std::pair(&kInfinityPrinted, &prints_infinity)};
    const Trial first = failed_.front();
    for (const auto& slip : kByOutput) {
      if (first.run->verdict != Verdict::kWrongAnswer || !slip.second(first)) continue;
      co_await run_sample();
      if (are_all_wrong_answers() && std::ranges::all_of(failed_, slip.second) &&
          suffice_for(*slip.first))
        co_return named(*slip.first);
    }
    if (first.run->verdict == Verdict::kWrongAnswer && !wrong_numbers(first).empty()) {
      co_await run_sample();
      if (auto diagnosis = constant_offset()) co_return diagnosis;
    }
    if (first.run->verdict == Verdict::kWrongAnswer && has_a_wide_number(first)) {
      co_await run_sample();
      if (fails_just_where_wide()) co_return named(kOverflow);
    }
    if (!sizes_in(*first.test) || is_square(*first.test)) co_return std::nullopt;
    co_await run_sample();
    co_return passes_just_on_squares() ? std::optional(named(kRowsAndColumnsSwapped))
                                       : std::nullopt;
  }

 private:
  Task<> run_sample() {
    if (!runs_.empty()) co_return;
    Batch batch{sample_, seconds_};
    batch.goes_on_after = [](std::size_t /*index*/, const Run& run) {
      return run.verdict != Verdict::kTimeLimit;
    };
    co_await queue_.run(batch);
    runs_ = std::move(batch.runs);
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      if (runs_[i].verdict == Verdict::kNoVerdict) continue;
      (runs_[i].verdict == Verdict::kAccepted ? passed_ : failed_)
          .push_back({&sample_[i], &runs_[i]});
    }
  }

  bool are_all_wrong_answers() const {
    return std::ranges::all_of(
        failed_, [](Trial trial) { return trial.run->verdict == Verdict::kWrongAnswer; });
  }

  // A problem may have only a test or two. Then it is enough that all of them fail.
  bool suffice_for(const Mistake& mistake) const {
    return std::ssize(failed_) >= mistake.fewest_failures || passed_.empty();
  }

  // After a division or a comparison, an overflow no longer shows in the lowest bits.
  bool fails_just_where_wide() const {
    constexpr std::size_t kFewestOfEach = 3;
    return std::min(failed_.size(), passed_.size()) >= kFewestOfEach &&
           std::ranges::all_of(failed_, has_a_wide_number) &&
           std::ranges::none_of(passed_, has_a_wide_number);
  }

  Diagnosis named(const Mistake& mistake) const {
    const auto wrong = static_cast<int>(failed_.size());
    return {&mistake, {}, wrong + static_cast<int>(passed_.size()), wrong};
  }

  // An answer that stands for "there is none" is printed by other code, and may be right.
  std::optional<Diagnosis> constant_offset() const {
    const auto says_none = [](Trial trial) {
      const auto answer = parse_integer<std::int64_t>(trimmed(trial.test->expected));
      return answer ? *answer == -1 || *answer == 0 : split(trial.test->expected).size() <= 2;
    };
    if (!are_all_wrong_answers() || !suffice_for(kConstantOffset) ||
        !std::ranges::all_of(passed_, says_none))
      return std::nullopt;
    std::set<std::uint64_t> offsets;
    std::set<std::int64_t> answers;
    for (const Trial trial : failed_) {
      const std::vector<WrongNumber> wrong = wrong_numbers(trial);
      if (wrong.empty()) return std::nullopt;
      for (const WrongNumber number : wrong) {
        offsets.insert(number.excess());
        answers.insert(number.right);
      }
    }
    if (offsets.size() > 1 || answers.size() < 2) return std::nullopt;
    Diagnosis diagnosis = named(kConstantOffset);
    const std::uint64_t excess = *offsets.begin();
    diagnosis.detail = static_cast<std::int64_t>(excess) > 0
                           ? Message("It prints {} too many.", excess)
                           : Message("It prints {} too few.", 0 - excess);
    return diagnosis;
  }

  // Squares of one or two sizes might pass for being small.
  bool passes_just_on_squares() const {
    constexpr std::size_t kFewestSquares = 6;
    constexpr std::size_t kFewestSides = 3;
    std::multiset<unsigned> sides;
    for (const Trial trial : passed_) {
      if (is_square(*trial.test)) sides.insert(sizes_in(*trial.test).value().first);
    }
    return sides.size() >= kFewestSquares &&
           std::set(sides.begin(), sides.end()).size() >= kFewestSides &&
           suffice_for(kRowsAndColumnsSwapped) &&
           failed_.size() >= 3 * (passed_.size() - sides.size()) &&
           std::ranges::none_of(failed_, [](Trial trial) { return is_square(*trial.test); });
  }

  std::vector<Test> sample_;
  std::vector<Run> runs_;
  RunQueue& queue_;
  double seconds_;
  std::vector<Trial> failed_;
  std::vector<Trial> passed_;
};

}  // namespace

Task<std::optional<Diagnosis>> find_slip(const Test& failing, const Run& its_run,
                                         std::span<const Test> others, RunQueue& queue,
                                         double seconds) {
  constexpr std::size_t kSample = 40;
  constexpr std::size_t kMostBytes = 20'000;
  std::vector<Test> sample = small_tests_among(others, kSample, kMostBytes);
  std::erase_if(sample,
                [&](const Test& test) { return test.input == failing.input || is_square(test); });
  // Chance gives too few of these.
  std::vector<Test> squares;
  std::ranges::copy_if(others, std::back_inserter(squares), [&](const Test& test) {
    return is_square(test) && test.input != failing.input;
  });
  std::ranges::move(small_tests_among(squares, kSample / 3, kMostBytes),
                    std::back_inserter(sample));
  SlipSearch search({&failing, &its_run}, std::move(sample), queue, seconds);
  co_return co_await search.run();
}

}  // namespace carom::judge
