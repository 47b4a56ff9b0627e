// The program under judgement: built if it is a source, and then run within its limits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/verdict.hpp"
#include "model/exam.hpp"
#include "platform/files.hpp"
#include "toolchain/language.hpp"

namespace carom {

class Program {
 public:
  struct Limits {
    ContestLimits contest;
    // These replace the contest's and the language's allowance.
    std::optional<double> seconds;
    std::optional<std::size_t> bytes;
  };

  // Both throw `Failure`.
  Program(const std::string& source, const Limits& limits, bool sanitizes);
  Program(std::vector<std::string> command, const Limits& limits);

  // What the compiler said, if it refused the source.
  std::optional<std::string> compile_error() const;

  double seconds() const { return seconds_; }
  std::size_t bytes() const { return bytes_; }

  // Any thread may call it. Throws `Stopped` at an interrupt.
  judge::Run run(std::string_view input, double seconds) const;

 private:
  void set_limits(const Limits& limits, Allowance allowance);
  std::string without_build_folder(std::string text) const;

  TemporaryDirectory folder_;
  Built built_;
  double seconds_ = 0;
  std::size_t bytes_ = 0;
  std::size_t runtime_bytes_ = 0;
};

}  // namespace carom
