// What a report says, whatever its medium.

#include "output/report/board_alignment.hpp"
#include "output/report/judgement.hpp"
#include "output/terminal/text_frame.hpp"
#include "puzzle/solve.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

using Part = JudgeReport::Part;

Message describe_limits(const JudgeReport& report) {
  return {report.is_for_site ? "The limits on this device are {} s and {} MiB."
                             : "The limits are {} s of CPU time and {} MiB.",
          seconds_text(report.seconds), report.bytes >> 20};
}

Message describe(const judge::UndefinedBehaviour& finding) {
  if (finding.line == 0) return {"The program has undefined behaviour: {}", finding.what};
  return {"Line {} has undefined behaviour: {}", finding.line, finding.what};
}

void add_undefined_behaviour(std::vector<Part>& parts, const judge::Judgement& judgement) {
  if (!judgement.undefined_behaviour) return;
  const judge::UndefinedBehaviour& finding = *judgement.undefined_behaviour;
  const bool passes = judgement.verdict == judge::Verdict::kAccepted;
  parts.push_back({passes ? "It passes by luck" : "A likely cause", {{"{}.", describe(finding)}}});
  if (passes) {
    parts.back().sentences.emplace_back(
        "That did no harm here, and may with another compiler or on another judge.");
  }
  if (!finding.code.empty()) parts.back().listing = finding.code;
  parts.push_back({"On this input", {}, finding.input, "input"});
}

std::vector<Part> parts_of_a_pass(const JudgeReport& report) {
  const judge::Judgement& judgement = report.judgement;
  Part covered{
      {},
      {report.built_in() == nullptr
           ? Message("The largest input has {} bytes.", judgement.largest_input_bytes)
           : Message("They reach {} named events and boundaries of the rules, on inputs of up to "
                     "{} bytes.",
                     judgement.events, judgement.largest_input_bytes),
       {"The slowest ordinary test took {} s.", seconds_text(judgement.slowest_seconds)},
       describe_limits(report),
       report.is_for_site
           ? "Passing tests is no proof: another seed tries other inputs."
           : "Passing tests is no proof: --seed N tries other inputs, and --thorough many more."}};
  std::vector<Part> parts{covered};
  add_undefined_behaviour(parts, judgement);
  if (judgement.needs_lent_files) parts.push_back({"Before you submit", {{"{}.", kLentFilesNote}}});
  if (judgement.slow_worst_cases.empty()) return parts;
  parts.push_back({"Slow on the worst cases",
                   {report.is_for_site
                        ? "Published solutions are too, so this does not count."
                        : "Published solutions are too, so this counts only under --thorough."}});
  for (const Message& note : judgement.slow_worst_cases)
    parts.back().sentences.emplace_back("{}.", note);
  return parts;
}

std::vector<Part> parts_without_verdict(const judge::Judgement& judgement) {
  const Message advice =
      "This does not say that the program is wrong. The carom command can judge it.";
  const auto& found = judgement.counterexample;
  if (!found) {
    std::vector<Part> parts{
        {{}, {{"There is no verdict, since {}.", judgement.why_unbuilt}, advice}}};
    if (!judgement.compiler_output.empty())
      parts.push_back({"The compiler says", {}, judgement.compiler_output, "stderr"});
    return parts;
  }
  std::vector<Part> parts{{{},
                           {{"Of {} tests, {} could not run here, and none of the others failed.",
                             judgement.tests, judgement.tests_without_verdict},
                            {"On this input {}.", found->run.reason},
                            advice}},
                          {"Input", {}, found->test.input, "input"}};
  if (!found->run.err.empty())
    parts.push_back({"The program's standard error", {}, found->run.err, "stderr"});
  return parts;
}

Part describe_failure(const JudgeReport& report, const judge::Counterexample& found) {
  Part part;
  if (!found.run.reason.empty()) part.sentences.emplace_back("On this input {}.", found.run.reason);
  if (found.run.verdict == judge::Verdict::kTimeLimit ||
      found.run.verdict == judge::Verdict::kMemoryLimit)
    part.sentences.push_back(describe_limits(report));
  if (found.run.verdict == judge::Verdict::kWrongAnswer &&
      split(found.run.out) == split(found.test.expected)) {
    part.sentences.emplace_back(
        "The values are right, but the spaces or line breaks between them are not.");
  }
  if (found.test.input.size() < found.bytes_before_shrinking) {
    part.sentences.emplace_back("The input was shrunk from {} to {} bytes.",
                                found.bytes_before_shrinking, found.test.input.size());
  }
  if (found.is_smallest)
    part.sentences.emplace_back("No simpler input that was tried fails in the same way.");
  return part;
}

std::string frame_of_divergence(const JudgeReport& report, const judge::Test& test,
                                const Divergence& divergence) {
  const InstancePtr puzzle = report.built_in()->puzzles_in(test).at(divergence.puzzle);
  Replay replay(puzzle, divergence.moves ? *divergence.moves : solve(*puzzle).moves);
  const Frame frame = replay.frame_at(divergence.step);
  std::string text;
  if (divergence.moves && frame.step > 0) {
    text = Message("moves: {}",
                   join({divergence.moves->begin(), divergence.moves->begin() + frame.step}, " "))
               .text(report.locale) +
           '\n';
  }
  return text + frame_text(frame, {.trails = true, .locale = report.locale});
}

void add_diagnosis(std::vector<Part>& parts, const JudgeReport& report,
                   const judge::Counterexample& found) {
  if (!found.diagnosis) {
    parts.push_back({{}, {"No known mistake matches."}});
    return;
  }
  const judge::Diagnosis& diagnosis = *found.diagnosis;
  parts.push_back({{"Likely mistake: {}", std::string(diagnosis.mistake->slug)},
                   {diagnosis.mistake->rule,
                    {"This predicts what the program does on {} inputs, {} of which it gets wrong.",
                     diagnosis.inputs, diagnosis.wrong}}});
  if (!diagnosis.detail.empty())
    parts.back().sentences.insert(parts.back().sentences.begin() + 1, diagnosis.detail);
  parts.back().role = "mistake";
  for (const Mistake* alike : diagnosis.alike)
    parts.push_back({{"Or, with the same outputs: {}", std::string(alike->slug)}, {alike->rule}});
  if (!diagnosis.divergence) return;
  const Divergence& divergence = *diagnosis.divergence;
  if (report.is_for_site) {
    parts.push_back({"Where it first goes wrong. With this mistake", {divergence.instead}});
    if (!divergence.board.empty()) parts.back().listing = join_lines(divergence.board);
    return;
  }
  const bool has_several = report.built_in()->puzzles_in(found.test).size() > 1;
  parts.push_back({has_several ? Message("Where it first goes wrong, on board {}. By the rules",
                                         divergence.puzzle + 1)
                               : "Where it first goes wrong. By the rules",
                   {},
                   frame_of_divergence(report, found.test, divergence)});
  parts.push_back({"With this mistake", {divergence.instead}});
  if (!divergence.board.empty()) parts.back().listing = join_lines(divergence.board);
}

std::string side_by_side(const WrongBoard& wrong, Locale locale) {
  std::size_t width = 0;
  for (const judge::PrintedBlock* board : {&wrong.by_the_rules, &wrong.printed}) {
    for (const judge::PrintedRow& row : *board) {
      for (const std::string& cell : row) width = std::max(width, cell.size());
    }
  }
  const auto line_of = [width](judge::PrintedRow row) {
    for (std::string& cell : row) cell = padded_left(cell, width);
    return join(row, " ");
  };
  std::vector<std::vector<std::string>> table{
      {Message("the rules").text(locale), "", Message("the program").text(locale)}};
  for (std::size_t row = 0; row < wrong.printed.size(); ++row) {
    table.push_back({line_of(wrong.by_the_rules[row]),
                     wrong.by_the_rules[row] == wrong.printed[row] ? "" : "<>",
                     line_of(wrong.printed[row])});
  }
  return table_text(table);
}

Part compare_boards(const JudgeReport& report, const judge::Counterexample& found) {
  constexpr std::size_t kMostCellsNamed = 4;
  if (report.built_in() == nullptr || report.built_in()->puzzle().has_moves())
    return {{},
            {"The program's boards cannot be lined up with the rules', since carom has no single "
             "run of this problem to compare them with."}};
  const std::optional<Alignment> alignment = align_boards(*report.built_in(), found);
  if (!alignment) {
    return {{},
            {"The program's boards cannot be lined up with the rules'. Print the whole board to "
             "standard error after each step, a row a line."}};
  }
  if (!alignment->wrong) {
    return {"The program's boards",
            {{"Each is as the rules have it, and the last is that of step {}. So look at what "
              "comes after it, and at how the answer is counted.",
              alignment->last_right_step}}};
  }
  const WrongBoard& wrong = *alignment->wrong;
  std::vector<Message> cells;
  for (const Cell cell : wrong.differences) cells.emplace_back("{}", cell);
  if (cells.size() > kMostCellsNamed) cells = {Message("{} of its cells", cells.size())};
  return {{"The first wrong board, at step {}", wrong.step},
          {{"By the rules, {}.", wrong.caption},
           {"The program's board number {} differs in {}.", alignment->right_boards + 1,
            listed(cells)}},
          side_by_side(wrong, report.locale)};
}

}  // namespace

const BuiltInProblem* JudgeReport::built_in() const {
  return dynamic_cast<const BuiltInProblem*>(&problem);
}

JudgeReport::Place JudgeReport::place_of_failure() const {
  const judge::Counterexample& found = judgement.counterexample.value();
  if (found.diagnosis && found.diagnosis->divergence) {
    const Divergence& divergence = *found.diagnosis->divergence;
    return {divergence.puzzle, divergence.step, divergence.moves};
  }
  const auto alignment =
      judge::holds_boards(found.run.err) ? align_boards(*built_in(), found) : std::nullopt;
  if (alignment && alignment->wrong) return {0, alignment->wrong->step};
  return {built_in()->first_wrong_board(found.test, found.run.out)};
}

std::vector<Message> JudgeReport::notes() const {
  std::vector<Message> all;
  if (const auto& finding = judgement.undefined_behaviour) all.push_back(describe(*finding));
  if (judgement.needs_lent_files) all.emplace_back(kLentFilesNote);
  all.insert(all.end(), judgement.slow_worst_cases.begin(), judgement.slow_worst_cases.end());
  return all;
}

Message describe(judge::Verdict verdict) {
  constexpr std::array kWords{
      "accepted",      "wrong answer",          "time limit exceeded", "memory limit exceeded",
      "runtime error", "output limit exceeded", "compile error",       "this cannot run here"};
  return kWords[static_cast<int>(verdict)];
}

std::string JudgeReport::Part::text(Locale in) const {
  std::vector<std::string> texts;
  for (const Message& sentence : sentences) texts.push_back(sentence.text(in));
  return join(texts, " ");
}

Message JudgeReport::outcome() const {
  Message verdict = describe(judgement.verdict);
  if (judgement.verdict == judge::Verdict::kAccepted) {
    return {"{}, after {}", verdict,
            counted(static_cast<std::int64_t>(judgement.tests), "{} test", "{} tests")};
  }
  if (!judgement.counterexample || judgement.verdict == judge::Verdict::kNoVerdict) return verdict;
  return {"{} on test {}", verdict, judgement.tests};
}

Message JudgeReport::headline() const {
  return {"{}: {}", problem.name(), outcome()};
}

std::vector<Part> JudgeReport::parts() const {
  if (judgement.verdict == judge::Verdict::kCompileError)
    return {{"The compiler says", {}, judgement.compiler_output, "stderr"}};
  if (judgement.verdict == judge::Verdict::kNoVerdict) return parts_without_verdict(judgement);
  if (!judgement.counterexample) return parts_of_a_pass(*this);
  const judge::Counterexample& found = *judgement.counterexample;
  std::vector<Part> parts{
      describe_failure(*this, found),
      {"Input", {}, found.test.input, "input"},
      {problem.info().only_first_line_is_fixed ? "Expected output, or another as short"
                                               : "Expected output",
       {},
       found.test.expected,
       "output"},
      {"The program's output", {}, found.run.out, "output"}};
  if (!found.run.err.empty())
    parts.push_back({"The program's standard error", {}, found.run.err, "stderr"});
  if (found.was_diagnosed) add_diagnosis(parts, *this, found);
  add_undefined_behaviour(parts, judgement);
  if (found.was_diagnosed && judge::holds_boards(found.run.err))
    parts.push_back(compare_boards(*this, found));
  if (is_for_site || built_in() == nullptr) return parts;
  const std::string show = "carom show " + std::to_string(built_in()->number());
  if (saved_as) {
    parts.push_back({"Replay",
                     {"The input is saved, and is tried first next time."},
                     show + ' ' + shell_word(*saved_as)});
  } else {
    parts.push_back({"Replay", {"Run this, and paste the input."}, show});
  }
  return parts;
}

}  // namespace carom
