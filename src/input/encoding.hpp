#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

struct Decoded {
  std::string text;
  const char* encoding = "";
};

// The text as UTF-8, if it is UTF-16 or CP949. Anything else is left for the reader to take or
// refuse.
std::optional<Decoded> decode_foreign(std::string_view bytes);

}  // namespace carom
