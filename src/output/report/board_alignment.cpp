#include "output/report/board_alignment.hpp"

#include "output/report/board_matcher.hpp"

namespace carom::board_matching {
namespace {

// The plainest first.
std::vector<Framing> all_framings() {
  std::vector<Framing> framings;
  for (const bool is_upside_down : {false, true}) {
    for (const int extra_rows : {0, 1, 2, Framing::kWholeBlock}) {
      for (const Cell corner : CellRange(extra_rows == 0 ? 1 : 2, 2)) {
        for (const bool are_their_own : {true, false})
          framings.push_back({extra_rows, corner, is_upside_down, are_their_own});
      }
    }
  }
  return framings;
}

// What the other tests say of a framing.
struct Calibration {
  Spelling spelling;
  std::size_t evidence = 0;  // from tests whose boards all fit
  Cadence cadence;
};

Calibration calibrate(const std::vector<Comparison>& others, const Framing& framing) {
  Calibration calibration;
  bool is_first = true;
  for (const Comparison& comparison : others) {
    Matcher matcher(comparison, framing);
    Match match = matcher.longest_match(calibration.spelling);
    if (match.boards < matcher.boards() || match.state == 0) continue;
    calibration.spelling = std::move(match.spelling);
    calibration.evidence += match.evidence;
    Cadence& cadence = calibration.cadence;
    cadence.shows_start =
        (std::exchange(is_first, false) || cadence.shows_start) && match.cadence.shows_start;
    cadence.widest_gap = std::max(cadence.widest_gap, match.cadence.widest_gap);
    cadence.after.merge(match.cadence.after);
  }
  return calibration;
}

// A program that is wrong at once on every test gives no evidence. Its numbers may still be so
// like the true ones that they must be the board.
std::optional<Framing> framing_by_likeness(const std::vector<Comparison>& tests) {
  std::size_t most_same = 7;
  std::optional<Framing> best;
  for (const Framing& framing : all_framings()) {
    if (!framing.numbers_are_their_own) continue;
    Likeness sum;
    for (const Comparison& test : tests) {
      const Likeness own = Matcher(test, framing).likeness();
      sum = {sum.same + own.same, sum.all + own.all};
    }
    if (sum.same <= most_same || 3 * sum.same < sum.all) continue;
    most_same = sum.same;
    best = framing;
  }
  return best;
}

std::optional<Framing> framing_by_evidence(const Comparison& failed,
                                           const std::vector<Comparison>& others) {
  std::size_t most_evidence = 2;
  std::optional<Framing> best;
  for (const Framing& framing : all_framings()) {
    Matcher matcher(failed, framing);
    if (matcher.boards() == 0) continue;
    const Calibration calibration = calibrate(others, framing);
    const std::size_t evidence =
        calibration.evidence + matcher.longest_match(calibration.spelling).evidence;
    if (matcher.gave_up() || evidence <= most_evidence) continue;
    most_evidence = evidence;
    best = framing;
  }
  return best;
}

std::optional<Comparison> comparison_on(const BuiltInProblem& problem, const judge::Test& test,
                                        std::string_view debug_output) {
  // Of a flood only the start and the end were kept.
  constexpr std::size_t kSurelyWhole = std::size_t{1} << 15;
  if (debug_output.size() > kSurelyWhole)
    debug_output = debug_output.substr(0, debug_output.rfind('\n', kSurelyWhole - 1) + 1);
  std::optional<TrueStates> truth = true_states(problem.puzzles_in(test).front());
  if (!truth) return std::nullopt;
  return Comparison{std::move(*truth), judge::printed_blocks(debug_output)};
}

}  // namespace
}  // namespace carom::board_matching

namespace carom {

std::optional<Alignment> align_boards(const BuiltInProblem& problem,
                                      const judge::Counterexample& found) {
  using namespace board_matching;
  if (problem.puzzle().has_moves()) return std::nullopt;
  const std::optional<Comparison> failed = comparison_on(problem, found.test, found.run.err);
  if (!failed) return std::nullopt;
  std::vector<Comparison> others;
  for (const judge::DebugOutput& output : found.debug_outputs) {
    if (auto comparison = comparison_on(problem, output.test, output.text))
      others.push_back(std::move(*comparison));
  }

  std::optional<Framing> framing = framing_by_evidence(*failed, others);
  if (!framing) framing = framing_by_likeness(others);
  if (!framing) return std::nullopt;
  Matcher matcher(*failed, *framing);
  const Calibration calibration = calibrate(others, *framing);
  const Match match = matcher.longest_match(calibration.spelling);
  if (matcher.boards() == 0 || matcher.gave_up()) return std::nullopt;
  Alignment alignment{match.boards, failed->truth.states[match.state].step};
  if (match.boards < matcher.boards())
    alignment.wrong = matcher.first_wrong_board(match, calibration.cadence, failed->truth.cols);
  return alignment;
}

}  // namespace carom
