#include "core/count.hpp"

#include <algorithm>

namespace carom {

std::string Count::digits() const {
  std::string text;
  for (Bits128 rest = value_; rest > 0 || text.empty(); rest /= 10) {
    text += static_cast<char>('0' + rest % 10);
  }
  std::reverse(text.begin(), text.end());
  return text;
}

std::string Count::grouped() const {
  std::string text = digits();
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

Value Count::json() const {
  return value_ <= bit128(53) ? Value(static_cast<std::int64_t>(value_)) : Value(digits());
}

}  // namespace carom
