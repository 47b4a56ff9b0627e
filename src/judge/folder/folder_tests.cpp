#include "judge/folder/folder_tests.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include "core/hash.hpp"
#include "judge/judge.hpp"
#include "judge/on_threads.hpp"

namespace carom {
namespace {

class TestMaker {
 public:
  TestMaker(const FolderLayout& layout, const Jury& jury, const TestOrder& order)
      : layout_(layout), jury_(jury), order_(order), generators_(layout.generators.size()) {}

  FolderTests make() {
    constexpr std::size_t kUsualSeeds = 300;
    const std::size_t fixed = std::min(layout_.fixed_tests.size(), order_.count.value_or(SIZE_MAX));
    const std::size_t wanted = order_.count ? *order_.count - fixed : kUsualSeeds * factor();
    const std::size_t seeds = generators_.empty() ? 0 : wanted;
    if (layout_.has_no_input) add({"", "", "no input"}, {});
    judge::side_by_side(fixed + seeds, order_.threads, [&](std::size_t index) {
      index < fixed ? add_fixed(layout_.fixed_tests[index]) : add_generated(index - fixed);
      const std::scoped_lock lock(mutex_);
      order_.on_progress("making tests", ++done_, fixed + seeds);
    });
    for (const Generator& generator : generators_) weigh_faults(generator);
    std::ranges::sort(made_.tests, judge::is_simpler, &judge::Test::input);
    return std::move(made_);
  }

 private:
  struct Generator {
    double seconds = 0;
    std::size_t bytes = 0;
    std::size_t runs = 0;
    std::vector<Message> faults;
  };

  std::size_t factor() const { return order_.thorough ? judge::kThoroughFactor : 1; }

  void add_fixed(const FixedTest& fixed) {
    const Message name = Message::verbatim(fixed.input.lexically_relative(layout_.root).string());
    judge::Test test{.purpose = name};
    if (fixed.is_program) {
      const FolderProgram& program = jury_.program_at(fixed.input);
      ProcessResult result = program.run({}, "", seconds_for_reference(layout_));
      if (!result.succeeded()) throw FolderFault(program.describe_end(result));
      test.input = tidy_text(std::move(result.out));
    } else {
      test.input = tidy_text(read_file(fixed.input));
    }
    if (const auto objection = jury_.objection_to(test.input))
      throw FolderFault({"{} is not legal: {}", name, *objection});
    const auto answer =
        fixed.answer ? std::optional(tidy_text(read_file(*fixed.answer))) : std::nullopt;
    add(std::move(test), answer, fixed.checker_flags);
  }

  // The generators take turns. One with slow or large inputs stops early.
  void add_generated(std::size_t index) {
    constexpr std::uint64_t kSeeds = 1'000'000'000;
    Generator& generator = generators_[index % generators_.size()];
    if (!has_turn(generator)) return;
    const auto start = std::chrono::steady_clock::now();
    const FolderProgram& program = jury_.program_at(layout_.generators[index % generators_.size()]);
    const std::string seed = std::to_string(mix(mix(order_.seed) + index) % kSeeds);
    const Message name("{} with the seed {}", program.name(), seed);
    ProcessResult result = program.run({seed}, "", seconds_for_reference(layout_));
    const std::string input = tidy_text(std::move(result.out));
    std::optional<Message> fault;
    if (!result.succeeded()) {
      fault = {"with the seed {}, {}", seed, program.describe_end(result)};
    } else if (input.empty()) {
      fault = {"{} prints nothing", name};
    } else if (const auto objection = jury_.objection_to(input)) {
      fault = {"{} is not legal: {}", name, *objection};
    } else {
      add({input, "", name}, std::nullopt);
    }
    const std::scoped_lock lock(mutex_);
    generator.seconds +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    generator.bytes += input.size();
    if (fault) generator.faults.push_back(*fault);
  }

  bool has_turn(Generator& generator) {
    constexpr double kSecondsInAll = 10;
    constexpr std::size_t kBytesInAll = std::size_t{64} << 20;
    const std::scoped_lock lock(mutex_);
    const double share = static_cast<double>(factor()) / static_cast<double>(generators_.size());
    const bool is_spent = (!order_.count && generator.seconds > kSecondsInAll * share) ||
                          generator.bytes > kBytesInAll;
    if (is_spent || generator.faults.size() > 2 + generator.runs / 2) return false;
    ++generator.runs;
    return true;
  }

  // A generator that slips on a rare seed still makes good tests on the others.
  void weigh_faults(const Generator& generator) {
    constexpr std::size_t kRare = 20;
    if (generator.faults.empty()) return;
    if (generator.faults.size() * kRare > generator.runs)
      throw FolderFault(generator.faults.front());
    made_.warnings.emplace_back("{} of {} generated inputs are left out: {}",
                                generator.faults.size(), generator.runs, generator.faults.front());
  }

  bool is_new(const std::string& input) {
    const std::scoped_lock lock(mutex_);
    return known_inputs_.insert(hash_of(input)).second;
  }

  void add(judge::Test test, const std::optional<std::string>& answer,
           const std::vector<std::string>& flags = {}) {
    if (!is_new(test.input)) return;
    const FolderProgram* const reference = jury_.reference();
    ProcessResult result{.out = answer.value_or("")};
    if (reference != nullptr) {
      result = reference->run({}, test.input, seconds_for_reference(layout_));
      if (!result.succeeded())
        throw FolderFault({"on {}, {}", test.purpose, reference->describe_end(result)});
    }
    test.expected = answer.value_or(result.out);
    const bool cannot_tell = layout_.has_several_answers && !layout_.checker;
    if (!cannot_tell && !jury_.accepts(test, result.out, flags))
      throw FolderFault({"on {}, its own solution is judged wrong", test.purpose});
    const std::scoped_lock lock(mutex_);
    made_.reference_seconds = std::max(made_.reference_seconds, result.cpu_seconds);
    made_.reference_bytes = std::max(made_.reference_bytes, result.peak_bytes);
    if (!flags.empty()) made_.checker_flags[test.input] = flags;
    made_.tests.push_back(std::move(test));
  }

  const FolderLayout& layout_;
  const Jury& jury_;
  const TestOrder& order_;
  std::mutex mutex_;  // for all below
  std::vector<Generator> generators_;
  std::set<std::uint64_t> known_inputs_;  // hashes: a clash only costs a test
  std::size_t done_ = 0;
  FolderTests made_;
};

}  // namespace

double seconds_for_reference(const FolderLayout& layout) {
  constexpr double kWithoutALimit = 10;
  return 5 * layout.seconds.value_or(kWithoutALimit) + 5;
}

FolderTests make_tests(const FolderLayout& layout, const Jury& jury, const TestOrder& order) {
  return TestMaker(layout, jury, order).make();
}

}  // namespace carom
