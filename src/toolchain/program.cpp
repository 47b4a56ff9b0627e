#include "toolchain/program.hpp"

#include <csignal>

#include "core/text.hpp"
#include "platform/failure.hpp"
#include "platform/interrupt.hpp"
#include "platform/process.hpp"

namespace carom {
namespace {

using judge::Verdict;

// A hundred times the longest right output.
constexpr std::size_t kMostOutputBytes = std::size_t{1} << 20;

Message describe_signal(int number) {
  switch (number) {
    case SIGSEGV:
    case SIGBUS:
      return "it crashed with a segmentation fault: often an index out of range, or too deep a "
             "recursion";
    case SIGABRT:
      return "it aborted: often an uncaught exception or a failed assertion";
    case SIGFPE:
      return "it crashed on arithmetic: often a division by zero";
    default:
      return {"it was killed by signal {}", number};
  }
}

bool ran_out_of_heap(const std::string& errors) {
  return errors.find("java.lang.OutOfMemoryError") != std::string::npos ||
         errors.find("JavaScript heap out of memory") != std::string::npos;
}

}  // namespace

Program::Program(const std::string& source, const Limits& limits, bool sanitizes) {
  const std::filesystem::path path = source;
  const Language& language = language_of_source(path);
  read_file(source);  // for its error
  if (sanitizes && !language.can_be_sanitized)
    throw Failure({"--sanitize is for C and C++, not {}", language.name});
  set_limits(limits, sanitizes ? kSanitizedAllowance : language.allowance);
  constexpr std::size_t kSmallestHeap = 16;
  built_ = language.build({std::filesystem::absolute(path), folder_.path(), sanitizes,
                           std::max(bytes_ >> 20, kSmallestHeap)});
}

Program::Program(std::vector<std::string> command, const Limits& limits)
    : built_{std::move(command)} {
  set_limits(limits, allowance_for_command(built_.command));
}

void Program::set_limits(const Limits& limits, Allowance allowance) {
  seconds_ = limits.seconds.value_or(limits.contest.seconds * allowance.time_factor +
                                     allowance.extra_seconds);
  bytes_ = limits.bytes.value_or(
      static_cast<std::size_t>(limits.contest.megabytes * allowance.memory_factor) << 20);
  runtime_bytes_ = static_cast<std::size_t>(allowance.runtime_megabytes) << 20;
}

std::string Program::without_build_folder(std::string text) const {
  const std::string folder = folder_.path().string() + '/';
  for (std::size_t at = 0; (at = text.find(folder, at)) != std::string::npos;)
    text.erase(at, folder.size());
  return text;
}

std::optional<std::string> Program::compile_error() const {
  return built_.command.empty() ? std::optional(without_build_folder(built_.complaints))
                                : std::nullopt;
}

judge::Run Program::run(std::string_view input, double seconds) const {
  const double wall_seconds = 2 * seconds + 1;  // for one that sleeps, with room for a busy machine
  constexpr std::size_t kStackBytes = std::size_t{512} << 20;
  ProcessResult result =
      run_process({built_.command,
                   input,
                   {seconds, wall_seconds, bytes_ + runtime_bytes_, kMostOutputBytes,
                    ProcessLimits{}.processes, &interrupt_flag()},
                   kStackBytes});
  stop_if_interrupted();
  const auto ended = [&](Verdict verdict, Message reason) {
    return judge::Run{verdict,
                      std::move(reason),
                      std::move(result.out),
                      without_build_folder(std::move(result.err)),
                      result.cpu_seconds,
                      result.peak_bytes};
  };
  if (result.succeeded()) return ended(Verdict::kAccepted, {});
  if (result.end == ProcessEnd::kMemoryLimit || ran_out_of_heap(result.err)) {
    return ended(Verdict::kMemoryLimit, {"it used more than {} MiB", bytes_ >> 20});
  }
  switch (result.end) {
    case ProcessEnd::kCpuLimit:
      return ended(Verdict::kTimeLimit,
                   {"it had not finished after {} s of CPU time", seconds_text(seconds)});
    case ProcessEnd::kWallLimit:
      return ended(Verdict::kTimeLimit, {"it had not finished after {} s, mostly spent waiting",
                                         seconds_text(wall_seconds)});
    case ProcessEnd::kOutputLimit:
      return ended(Verdict::kOutputLimit, {"it printed more than {} MiB", kMostOutputBytes >> 20});
    case ProcessEnd::kProcessLimit:
      return ended(Verdict::kRuntimeError,
                   {"it started more than {} processes", ProcessLimits{}.processes});
    case ProcessEnd::kSignalled:
      return ended(Verdict::kRuntimeError, describe_signal(result.code));
    default:
      return ended(Verdict::kRuntimeError, {"it exited with status {}", result.code});
  }
}

}  // namespace carom
