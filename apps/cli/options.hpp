// What the command line asks for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "census/cluster.hpp"
#include "output/picture/booklet.hpp"
#include "puzzle/replay.hpp"

namespace carom::cli {

// In a batch the highest counts.
enum class Exit : std::uint8_t {
  kAnswered = 0,
  kWrong = 1,
  kBadInput = 2,
  kGaveUp = 3,
  kInternalError = 70,
  kInterrupted = 130,
};

enum class OutputFormat : std::uint8_t { kText, kContest, kJson, kCsv };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by command
struct Options {
  Exit (*command)(const Options&) = nullptr;
  std::vector<std::string> operands;  // [PUZZLE] [INPUT]
  std::optional<std::string> example;
  std::optional<std::string> encoding;
  OutputFormat format = OutputFormat::kText;

  Settings settings;  // the puzzles' own options
  std::string to;

  Ask ask = Ask::kAnswer;
  std::string ask_flag;
  std::size_t most_listed = 100;
  std::optional<unsigned> hint;

  std::optional<double> time_limit;
  std::optional<std::size_t> memory;
  std::optional<unsigned> threads;

  std::optional<std::string> moves;
  std::optional<std::string> answer;

  std::optional<std::string> output;
  std::optional<StepRange> steps;
  std::optional<unsigned> case_number;  // from 1
  Theme theme = Theme::kAuto;
  bool bare = false;
  std::optional<Paper> paper;

  std::vector<std::string> program;  // the words after "--"
  std::uint64_t seed = 1;
  std::optional<unsigned> count;
  std::optional<std::string> report;
  bool thorough = false;
  bool sanitize = false;
  bool no_sanitize = false;
  std::optional<std::string> standard;
  bool pypy = false;
  bool watch = false;
  std::vector<std::string> own_inputs;
  std::vector<std::string> include_folders;
  bool no_hint = false;
  bool no_shrink = false;
  bool no_save = false;
  bool kattis = false;
  bool force = false;

  std::optional<Range> optima;
  bool unique = false;
  bool permute = false;

  CensusQuery census;
  std::optional<std::string> work_dir;
  Cluster* cluster = nullptr;  // under MPI
};

// The exit status instead, where the line was wrong or asked only for help; that has been printed.
std::variant<Options, Exit> parse_command_line(int count, const char* const* arguments);

Exit run_list(const Options& options);
Exit run_solve(const Options& options);
Exit run_show(const Options& options);
Exit write_booklet(const Options& options, const std::string& path);  // for `show`
Exit run_verify(const Options& options);
Exit run_convert(const Options& options);
Exit run_judge(const Options& options);
Exit run_pack(const Options& options);
Exit run_generate(const Options& options);
Exit run_census(const Options& options);
Exit run_survey(const Options& options);

}  // namespace carom::cli
