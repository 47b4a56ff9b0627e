// Reads the bytes that a link or a dump was decoded to. They have no place of their own in the
// input, so every error points at the start of the encoded text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "input/diagnostics.hpp"
#include "input/quantity.hpp"

namespace carom {

class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::size_t offset) : rest_(bytes), offset_(offset) {}

  std::string_view bytes(std::size_t count, const Message& what) {
    if (count > rest_.size()) fail_expected(offset_, what, "the end of the data");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  // Big-endian and unsigned.
  std::int64_t number(std::size_t width, const Quantity& quantity) {
    std::int64_t value = 0;
    for (const char byte : bytes(width, quantity.name))
      value = value << 8 | static_cast<unsigned char>(byte);
    if (!quantity.engine.contains(value))
      fail_expected(offset_, quantity.describe(), {"{}", value});
    return value;
  }
  int small_number(std::size_t width, const Quantity& quantity) {
    return static_cast<int>(number(width, quantity));
  }

  std::string_view rest() const { return rest_; }
  void end() const {
    if (!rest_.empty()) fail_expected(offset_, "the end of the data", "more");
  }

 private:
  std::string_view rest_;
  std::size_t offset_;
};

}  // namespace carom
