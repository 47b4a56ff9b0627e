#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

#include "platform/descriptor.hpp"
#include "platform/environment.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "platform/process_tree.hpp"
#include "platform/supervisor.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

constexpr int kMillisecondsBetweenLooks = 10;
constexpr std::size_t kMostErrorBytes = std::size_t{1} << 16;

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;

  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_system(errno, "cannot make a pipe");
    read_end = Descriptor(ends[0]);
    write_end = Descriptor(ends[1]);
  }
};

// A file and not a pipe: a program that never reads it blocks nobody, and one may seek or map it.
Descriptor input_file(std::string_view input) {
#ifdef __linux__
  Descriptor file(memfd_create("input", 0));
#else
  const TemporaryDirectory folder;
  Descriptor file(open((folder.path() / "input").c_str(), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR));
#endif
  if (!file.is_open()) fail_system(errno, "cannot make a file for a program's input");
  write_all(file.get(), input, "a program's input");
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

std::optional<std::string> find_program(const std::string& program) {
  if (program.find('/') != std::string::npos) return program;
  for (const std::string& folder : split(environment("PATH"), ":")) {
    const std::filesystem::path path = std::filesystem::path(folder) / program;
    std::error_code ignored;
    if (access(path.c_str(), X_OK) == 0 && is_regular_file(path, ignored)) return path.string();
  }
  return std::nullopt;
}

// Closes the pipe at its end.
void drain(Descriptor& pipe, std::string& into) {
  std::array<char, std::size_t{1} << 16> chunk;  // NOLINT(*-member-init): read() fills it
  const ssize_t count = read(pipe.get(), chunk.data(), chunk.size());
  if (count > 0) into.append(chunk.data(), count);
  if (count == 0 || (count < 0 && errno != EINTR)) pipe.close();
}

class Run {
 public:
  explicit Run(const Command& command) : limits_(command.limits), name_(command.words.at(0)) {
    const auto path = find_program(name_);
    if (!path) throw Failure({"cannot run {}: no such program is installed", name_});
    const Descriptor input = input_file(command.input);
    supervisor_ = start_supervisor({std::filesystem::absolute(*path), command.words, input.get(),
                                    out_.write_end.get(), err_.write_end.get(),
                                    report_.write_end.get(), command.stack_bytes, command.folder});
    for (Pipe* pipe : {&out_, &err_, &report_}) pipe->write_end.close();
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    kill(supervisor_, SIGTERM);
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  ProcessResult finish() {
    double next_look = kMillisecondsBetweenLooks / 1000.0;
    // Once the supervisor has reported, no writer is left and only what the pipes hold remains.
    while (read_pipes() || report_.read_end.is_open()) {
      if (result_.out.size() > limits_.output_bytes) {
        result_.out.resize(limits_.output_bytes);
        stop(ProcessEnd::kOutputLimit);
      }
      if (result_.err.size() > 2 * kMostErrorBytes) {
        result_.err.erase(kMostErrorBytes / 2, result_.err.size() - kMostErrorBytes);
      }
      if (seconds() < next_look) continue;
      enforce_limits();
      next_look = seconds() + kMillisecondsBetweenLooks / 1000.0;
    }
    result_.wall_seconds = seconds();
    take_report();
    return std::move(result_);
  }

 private:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  // Whether any had something to read.
  bool read_pipes() {
    const std::array<std::pair<Descriptor*, std::string*>, 3> pipes{
        {{&out_.read_end, &result_.out},
         {&err_.read_end, &result_.err},
         {&report_.read_end, &report_bytes_}}};
    std::array<pollfd, pipes.size()> waits{};
    for (std::size_t i = 0; i < pipes.size(); ++i) waits[i] = {pipes[i].first->get(), POLLIN, 0};
    const int ready = poll(waits.data(), waits.size(),
                           report_.read_end.is_open() ? kMillisecondsBetweenLooks : 0);
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (waits[i].revents != 0) drain(*pipes[i].first, *pipes[i].second);
    }
    return ready != 0;
  }

  void enforce_limits() {
    if (limits_.cancel != nullptr && limits_.cancel->load()) stop(ProcessEnd::kCancelled);
    const TreeUsage usage = usage_below(supervisor_, limits_.processes);
    result_.peak_bytes = std::max(result_.peak_bytes, usage.resident_bytes);
    if (usage.processes > limits_.processes) stop(ProcessEnd::kProcessLimit);
    enforce_on(usage.cpu_seconds, usage.resident_bytes);
    if (limits_.wall_seconds && seconds() > *limits_.wall_seconds) stop(ProcessEnd::kWallLimit);
  }

  void enforce_on(double cpu_seconds, std::size_t bytes) {
    if (limits_.memory_bytes && bytes > *limits_.memory_bytes) stop(ProcessEnd::kMemoryLimit);
    if (limits_.cpu_seconds && cpu_seconds > *limits_.cpu_seconds) stop(ProcessEnd::kCpuLimit);
  }

  void stop(ProcessEnd why) {
    if (!stopped_for_) stopped_for_ = why;
    kill(supervisor_, SIGTERM);
  }

  void take_report() {
    SupervisorReport report;
    if (report_bytes_.size() != sizeof(report))
      throw Failure({"lost track of {} while it ran", name_});
    std::ranges::copy(report_bytes_, reinterpret_cast<char*>(&report));
    if (report.start_error != 0) fail_system(report.start_error, {"cannot run {}", name_});
    result_.cpu_seconds = report.cpu_seconds;
    result_.peak_bytes = std::max(result_.peak_bytes, report.peak_bytes);
    // It may have ended between two looks.
    constexpr std::size_t kSlack = std::size_t{2} << 20;
    enforce_on(report.cpu_seconds,
               report.peak_bytes > report.inherited_bytes + kSlack ? report.peak_bytes : 0);
    const bool exited = WIFEXITED(report.wait_status);
    result_.end = stopped_for_.value_or(exited ? ProcessEnd::kExited : ProcessEnd::kSignalled);
    result_.code = exited ? WEXITSTATUS(report.wait_status) : WTERMSIG(report.wait_status);
  }

  ProcessLimits limits_;
  std::string name_;
  Pipe out_;
  Pipe err_;
  Pipe report_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  pid_t supervisor_ = 0;
  std::string report_bytes_;
  std::optional<ProcessEnd> stopped_for_;
  ProcessResult result_;
};

}  // namespace

ProcessResult run_process(const Command& command) {
  return Run(command).finish();
}

bool is_installed(const std::string& program) {
  return find_program(program).has_value();
}

}  // namespace carom
