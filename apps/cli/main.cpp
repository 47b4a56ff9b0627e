#include <new>

#include "console.hpp"
#include "core/budget.hpp"
#include "input/diagnostics.hpp"
#include "options.hpp"
#include "platform/failure.hpp"
#include "platform/interrupt.hpp"

namespace carom::cli {
namespace {

Exit run(int count, const char* const* arguments) {
  const auto parsed = parse_command_line(count, arguments);
  const auto* options = std::get_if<Options>(&parsed);
  const Exit status = options != nullptr ? options->command(*options) : std::get<Exit>(parsed);
  clear_progress();
  flush_output();
  return status;
}

Exit fail(Exit status, const Message& message) {
  try {
    flush_output();
  } catch (const std::exception&) {
    status = std::max(status, Exit::kBadInput);
  }
  print_error(message);
  return status;
}

Exit run_and_report(int count, const char* const* arguments) {
  try {
    return run(count, arguments);
  } catch (const Failure& failure) {
    return fail(Exit::kBadInput, Message::verbatim(failure.what()));
  } catch (const BadInput& bad) {
    return fail(Exit::kBadInput, bad.remark().message);
  } catch (const Stopped& stopped) {
    if (stopped.reason() == StopReason::kCancelled) return fail(Exit::kInterrupted, "interrupted");
    return fail(Exit::kGaveUp, stopped.reason() == StopReason::kTime
                                   ? "gave up at the time limit"
                                   : "gave up at the memory limit");
  } catch (const std::bad_alloc&) {
    return fail(Exit::kGaveUp, "out of memory");
  } catch (const std::exception& error) {
    return fail(Exit::kInternalError,
                {"this is a fault in carom, not in the input: {}", std::string(error.what())});
  }
}

}  // namespace
}  // namespace carom::cli

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  carom::catch_interrupts();
  return static_cast<int>(carom::cli::run_and_report(count, arguments));
}
