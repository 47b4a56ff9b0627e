#pragma once

#include <string>

namespace carom {

// One file of a set that is yet to be written.
struct NamedFile {
  std::string path;  // relative, with '/' between its parts
  std::string content;
};

}  // namespace carom
