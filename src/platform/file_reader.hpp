// A file or a pipe that is read as it arrives. Calls throw `Failure`, and `Stopped` at an
// interrupt.
#pragma once

#include <string>

#include "platform/descriptor.hpp"
#include "text/message.hpp"

namespace carom {

class FileReader {
 public:
  // "-" is standard input.
  explicit FileReader(const std::string& path);

  // Both append to `text`, which may not grow beyond `most_bytes`. The first waits for at least a
  // byte, and returns false at the end.
  bool read_some(std::string& text, std::size_t most_bytes);
  void read_rest(std::string& text, std::size_t most_bytes);

  bool would_wait() const;
  bool is_on_disk() const { return is_on_disk_; }

 private:
  Message name_;
  Descriptor opened_;
  int descriptor_;
  bool is_on_disk_ = false;
  std::size_t size_ = 0;
};

}  // namespace carom
