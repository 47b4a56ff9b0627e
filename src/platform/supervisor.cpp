// Other threads may hold locks at the moment of the fork, so the supervisor makes system calls only
// and allocates nothing.

#include "platform/supervisor.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>

#include "platform/failure.hpp"

namespace carom {
namespace {

constexpr int kReportDescriptor = 3;

// Inherited ends of other runs' pipes would keep those open.
void keep_only_own_descriptors(const Launch& launch) {
  std::array own{launch.input, launch.output, launch.errors, launch.report};
  for (int& descriptor : own) descriptor = fcntl(descriptor, F_DUPFD, kReportDescriptor + 1);
  for (int target = 0; target <= kReportDescriptor; ++target) dup2(own[target], target);
  fcntl(kReportDescriptor, F_SETFD, FD_CLOEXEC);
#ifdef SYS_close_range
  if (syscall(SYS_close_range, kReportDescriptor + 1, ~0U, 0) == 0) return;
#endif
  constexpr int kMostDescriptors = 4096;
  for (int descriptor = kReportDescriptor + 1; descriptor < kMostDescriptors; ++descriptor)
    close(descriptor);
}

void set_soft_limit(decltype(RLIMIT_STACK) resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become_program(const Launch& launch, char* const* arguments, int error_pipe) {
  setpgid(0, 0);
  for (const int number : {SIGPIPE, SIGXFSZ, SIGINT, SIGTERM, SIGHUP})
    static_cast<void>(signal(number, SIG_DFL));
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  set_soft_limit(RLIMIT_CORE, 0);
  if (launch.stack_bytes) set_soft_limit(RLIMIT_STACK, *launch.stack_bytes);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)
    execv(launch.path.c_str(), arguments);
  const int error = errno;
  _exit(write(error_pipe, &error, sizeof(error)) < 0 ? 126 : 127);
}

// Sets `error` and returns a negative number where the program did not start.
pid_t start_program(const Launch& launch, char* const* arguments, int& error) {
  std::array<int, 2> error_pipe{};
  const bool has_pipe = pipe(error_pipe.data()) == 0;
  for (const int end : error_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t program = has_pipe ? fork() : -1;
  if (program == 0) become_program(launch, arguments, error_pipe[1]);
  if (program < 0) error = errno;
  close(error_pipe[1]);
  // An exec that works closes the pipe without a word.
  return program < 0 || read(error_pipe[0], &error, sizeof(error)) > 0 ? -1 : program;
}

// The program is left unreaped, so that its number cannot pass to another process before the kill.
void wait_for_end_or_order(pid_t program) {
  sigset_t awaited;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGCHLD);
  sigaddset(&awaited, SIGTERM);
  for (int number = 0; sigwait(&awaited, &number) == 0 && number == SIGCHLD;) {
    siginfo_t ended{};
    waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == program) return;
  }
}

// For those that left the program's process group.
void kill_adopted() {
  std::array<char, 4096> list{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  const char* const end = list.data() + std::max<ssize_t>(0, read(file, list.data(), list.size()));
  close(file);
  for (const char* at = list.data(); at < end; ++at) {
    pid_t child = 0;
    at = std::from_chars(at, end, child).ptr;
    if (at == end || child <= 1) return;  // a number that the buffer cut off is another process's
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
  }
}

std::size_t peak_bytes_of(const rusage& usage) {
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return static_cast<std::size_t>(usage.ru_maxrss) << 10;
#endif
}

void add_usage_of_children(SupervisorReport& report) {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    report.cpu_seconds +=
        static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  }
  report.peak_bytes = peak_bytes_of(usage);
}

[[noreturn]] void supervise(const Launch& launch, char* const* arguments, pid_t parent) {
  setsid();  // out of reach of the terminal's signals
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  if (getppid() != parent) _exit(1);
  static_cast<void>(signal(SIGCHLD, SIG_DFL));
  keep_only_own_descriptors(launch);

  SupervisorReport report;
  if (const pid_t program = start_program(launch, arguments, report.start_error); program > 0) {
    wait_for_end_or_order(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &report.wait_status, 0);
  }
  while (waitpid(-1, nullptr, WNOHANG) >= 0) kill_adopted();
  add_usage_of_children(report);
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  report.inherited_bytes = peak_bytes_of(own);
  _exit(write(kReportDescriptor, &report, sizeof(report)) < 0 ? 1 : 0);
}

}  // namespace

pid_t start_supervisor(Launch launch) {
  std::vector<char*> arguments;
  for (std::string& word : launch.words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  // Blocked from before the fork, so that an early order to stop waits for `sigwait`.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t parent = getpid();
  const pid_t supervisor = fork();
  if (supervisor == 0) supervise(launch, arguments.data(), parent);
  const int error = errno;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (supervisor < 0) fail_system(error, {"cannot run {}", launch.words.front()});
  return supervisor;
}

}  // namespace carom
