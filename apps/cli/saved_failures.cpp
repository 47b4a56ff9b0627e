#include "saved_failures.hpp"

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "platform/environment.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"

namespace carom::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWorstCaseEnding = "-worst.txt";

std::optional<fs::path> folder_of_failures(const BuiltInProblem& problem) {
  const auto state = user_folder("XDG_STATE_HOME", ".local/state");
  if (!state) return std::nullopt;
  return *state / "carom/failures-v1" / std::to_string(problem.number());
}

}  // namespace

std::vector<judge::Test> saved_failures(const BuiltInProblem& problem) {
  constexpr std::size_t kMostTried = 20;
  std::error_code ignored;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (const auto& entry :
       fs::directory_iterator(folder_of_failures(problem).value_or(""), ignored)) {
    if (entry.path().extension() == ".txt" && entry.is_regular_file(ignored))
      files.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  files.resize(std::min(files.size(), kMostTried));

  std::vector<judge::Test> tests;
  for (const auto& [time, path] : files) {
    std::optional<judge::Test> test = problem.test_as_saved(read_if_there(path).value_or(""));
    if (!test) {
      print_warning({"{} is not a legal input, so it is not tried", path.string()});
      continue;
    }
    test->worst_case = path.string().ends_with(kWorstCaseEnding);
    tests.push_back(std::move(*test));
  }
  return tests;
}

std::optional<std::string> save_failure(const BuiltInProblem& problem, const judge::Test& test) {
  try {
    const auto folder = folder_of_failures(problem);
    if (!folder) throw Failure("neither XDG_STATE_HOME nor HOME is set");
    std::error_code error;
    fs::create_directories(*folder, error);
    if (error) fail_system(error.value(), {"cannot make {}", folder->string()});
    constexpr std::uint64_t kNames = 1'000'000'000'000;
    fs::path path = *folder / (std::to_string(hash_of(test.input) % kNames) +
                               std::string(test.worst_case ? kWorstCaseEnding : ".txt"));
    write_file(path, test.input);
    return path;
  } catch (const Failure& failure) {
    print_warning({"the failing input is not saved: {}", failure.message()});
    return std::nullopt;
  }
}

}  // namespace carom::cli
