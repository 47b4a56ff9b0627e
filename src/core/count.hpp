// A number of solutions. These outgrow 64 bits on ordinary boards, and never overflow silently.
#pragma once

#include <cstdint>
#include <string>

#include "core/bits.hpp"
#include "core/value.hpp"

namespace carom {

class Count {
 public:
  Count() = default;
  Count(std::uint64_t value) : value_(value) {}  // NOLINT(google-explicit-constructor)

  Count& operator+=(Count other) {
    if (__builtin_add_overflow(value_, other.value_, &value_)) value_ = kTooMany;
    return *this;
  }

  // If not, it is 2^128 - 1 or more, and so is every sum that it goes into.
  bool is_exact() const { return value_ != kTooMany; }
  bool operator==(const Count&) const = default;
  bool operator<(Count other) const { return value_ < other.value_; }

  std::string digits() const;
  // "29,760"
  std::string grouped() const;
  // A number while a double holds it exactly, and a string of digits beyond.
  Value json() const;

 private:
  static constexpr Bits128 kTooMany = ~Bits128{0};

  Bits128 value_ = 0;
};

}  // namespace carom
