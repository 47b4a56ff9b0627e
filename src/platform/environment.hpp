#pragma once

#include <cstdlib>
#include <string>

namespace carom {

// Empty where it is not set.
inline std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is ever set
  return value == nullptr ? "" : value;
}

}  // namespace carom
