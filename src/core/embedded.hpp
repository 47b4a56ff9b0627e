// Files that the build compiles into the program, by their path in the source tree.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace carom {

struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

// Sorted by path. Defined in a source file that cmake/Embed.cmake writes.
std::span<const EmbeddedFile> embedded_files();

inline std::optional<std::string_view> find_embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

inline std::string_view embedded_file(std::string_view path) {
  if (const auto content = find_embedded_file(path)) return *content;
  throw std::logic_error("the build did not embed " + std::string(path));
}

}  // namespace carom
