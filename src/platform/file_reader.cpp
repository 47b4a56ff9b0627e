#include "platform/file_reader.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>

#include "platform/failure.hpp"
#include "platform/interrupt.hpp"

namespace carom {

FileReader::FileReader(const std::string& path)
    : name_(path == "-" ? "standard input" : Message::verbatim(path)),
      opened_(path == "-" ? -1 : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      descriptor_(path == "-" ? STDIN_FILENO : opened_.get()) {
  if (descriptor_ < 0) fail_system(errno, {"cannot read {}", name_});
  struct stat status {};
  is_on_disk_ = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  if (is_on_disk_) size_ = status.st_size;
}

bool FileReader::read_some(std::string& text, std::size_t most_bytes) {
  std::array<char, std::size_t{1} << 16> chunk;  // NOLINT(*-member-init): read() fills it
  while (true) {
    const ssize_t count = read(descriptor_, chunk.data(), chunk.size());
    if (count == 0) return false;
    if (count < 0 && errno != EINTR) fail_system(errno, {"cannot read {}", name_});
    stop_if_interrupted();
    if (count < 0) continue;
    if (text.size() + count > most_bytes)
      throw Failure({"cannot read {}: it is larger than {} MiB", name_, most_bytes >> 20});
    text.append(chunk.data(), count);
    return true;
  }
}

void FileReader::read_rest(std::string& text, std::size_t most_bytes) {
  text.reserve(std::min(size_, most_bytes));
  while (read_some(text, most_bytes)) {
  }
}

bool FileReader::would_wait() const {
  pollfd watched{descriptor_, POLLIN};
  return !is_on_disk_ && poll(&watched, 1, 0) <= 0;
}

}  // namespace carom
