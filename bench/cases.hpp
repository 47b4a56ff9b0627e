// The work that every program in a benchmark is given.
#pragma once

#include <string>
#include <vector>

namespace carom::bench {

// What one process gets, and must answer.
struct Job {
  std::string id;
  std::string input;
  std::vector<std::string> expected;  // word by word
  bool is_contest_text = false;
};

// JSON Lines: either {"id", "input", "output"} in a contest's format, or puzzles with "expected".
// A puzzle is passed on as one line without its answer.
std::vector<Job> read_jobs(const std::string& path);

Job as_one_batch(const std::vector<Job>& jobs);

}  // namespace carom::bench
