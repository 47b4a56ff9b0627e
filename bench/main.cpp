// Runs carom and its peers on the same cases, in turn, and compares their CPU time.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cases.hpp"
#include "platform/failure.hpp"
#include "platform/process.hpp"
#include "text/strings.hpp"

namespace carom::bench {
namespace {

struct Settings {
  std::string cases;
  std::vector<std::string> peers;
  std::string carom = CAROM_BINARY;
  std::size_t first = std::numeric_limits<std::size_t>::max();
  int runs = 1;
  bool batch = false;
};

struct Program {
  std::string name;
  std::vector<std::string> words;
  bool prints_json = false;
  std::vector<double> seconds;  // by job: the median of its runs
  std::size_t peak_bytes = 0;
};

std::vector<Program> programs_for(const Settings& settings, bool contest_text) {
  Program own{"carom", {settings.carom, "solve", "--threads", "1", "--format"}, !contest_text};
  own.words.emplace_back(contest_text ? "contest" : "json");
  if (contest_text) own.words.push_back(std::filesystem::path(settings.cases).stem());
  std::vector<Program> programs{own};
  for (const std::string& peer : settings.peers) {
    const auto [name, command] = split_once(peer, '=');
    if (split(command).empty()) throw Failure({"expected NAME=COMMAND, found {}", excerpt(peer)});
    programs.push_back({std::string(name), split(command)});
  }
  return programs;
}

std::vector<std::string> answers_in(const std::string& output, bool is_json) {
  if (!is_json) return split(output);
  std::vector<std::string> answers;
  for (const std::string& line : split(output, "\n"))
    answers.push_back(nlohmann::json::parse(line).at("answer").dump());
  return answers;
}

// The time of a wrong answer means nothing, so that ends the benchmark.
double run_once(Program& program, const Job& job) {
  const ProcessResult result = run_process({program.words, job.input});
  if (!result.succeeded())
    throw Failure({"{} failed on {}: {}", program.name, job.id, excerpt(result.err)});
  if (answers_in(result.out, program.prints_json) != job.expected) {
    throw Failure({"{} is wrong on {}: it printed {}", program.name, job.id, excerpt(result.out)});
  }
  program.peak_bytes = std::max(program.peak_bytes, result.peak_bytes);
  return result.cpu_seconds;
}

// Taking turns spreads the machine's changing load over all the programs.
void measure(std::vector<Program>& programs, const Job& job, int runs) {
  std::vector<std::vector<double>> times(programs.size());
  for (int run = 0; run < runs; ++run) {
    for (std::size_t i = 0; i < programs.size(); ++i)
      times[i].push_back(run_once(programs[i], job));
  }
  std::cout << fmt::format("{:<24}", printable(job.id));
  for (std::size_t i = 0; i < programs.size(); ++i) {
    std::ranges::sort(times[i]);
    programs[i].seconds.push_back(times[i][runs / 2]);
    std::cout << fmt::format("  {} {:.4f} s", programs[i].name, programs[i].seconds.back());
  }
  std::cout << '\n' << std::flush;
}

std::string summary(const std::vector<Program>& programs) {
  const std::vector<double>& own = programs.front().seconds;
  const auto total = [](const std::vector<double>& times) {
    return std::accumulate(times.begin(), times.end(), 0.0);
  };
  std::vector<std::vector<std::string>> table{
      {"program", "CPU s", "peak MiB", "ratio of totals", "geometric mean"}};
  for (const Program& program : programs) {
    double log_sum = 0;
    for (std::size_t job = 0; job < own.size(); ++job)
      log_sum += std::log(program.seconds[job] / own[job]);
    table.push_back({program.name, fmt::format("{:.4f}", total(program.seconds)),
                     std::to_string(program.peak_bytes >> 20),
                     fmt::format("{:.1f}", total(program.seconds) / total(own)),
                     fmt::format("{:.1f}", std::exp(log_sum / static_cast<double>(own.size())))});
  }
  return table_text(table);
}

void run(const Settings& settings) {
  std::vector<Job> jobs = read_jobs(settings.cases);
  jobs.resize(std::min(jobs.size(), settings.first));
  if (jobs.empty()) throw Failure({"{} holds no cases", settings.cases});
  if (settings.batch) jobs = {as_one_batch(jobs)};
  std::vector<Program> programs = programs_for(settings, jobs.front().is_contest_text);
  for (const Job& job : jobs) measure(programs, job, settings.runs);
  std::cout << '\n' << summary(programs);
}

}  // namespace
}  // namespace carom::bench

int main(int count, char** arguments) try {
  carom::bench::Settings settings;
  CLI::App app("Runs carom and its peers on the same cases, in turn.", "bench/run");
  app.add_option("CASES", settings.cases,
                 "JSON Lines; a file of contest cases is named after its puzzle")
      ->required();
  app.add_option("--peer", settings.peers,
                 "NAME=COMMAND: reads a case and prints its answer; split at spaces")
      ->allow_extra_args(false);
  app.add_option("--carom", settings.carom, "Another build of carom");
  app.add_option("--first", settings.first, "Only the first N cases");
  app.add_option("--runs", settings.runs, "Take the median of N runs")->check(CLI::PositiveNumber);
  app.add_flag("--batch", settings.batch, "Give all the cases to one process");
  CLI11_PARSE(app, count, arguments);
  carom::bench::run(settings);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
