#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

#include "platform/descriptor.hpp"
#include "platform/failure.hpp"
#include "platform/interrupt.hpp"

namespace carom {
namespace {

constexpr mode_t kReadAndWriteForAll = 0666;  // less the user's umask

std::string read_all(int descriptor, std::size_t most_bytes, const std::string& name) {
  std::string content;
  if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    content.reserve(std::min<std::size_t>(status.st_size, most_bytes));
  }
  std::array<char, std::size_t{1} << 16> chunk;  // NOLINT(*-member-init): read() fills it
  while (true) {
    const ssize_t count = read(descriptor, chunk.data(), chunk.size());
    if (count == 0) return content;
    if (count < 0 && errno != EINTR) fail_system(errno, {"cannot read {}", name});
    stop_if_interrupted();
    if (count < 0) continue;
    if (content.size() + count > most_bytes) {
      throw Failure({"cannot read {}: it is larger than {} MiB", name, most_bytes >> 20});
    }
    content.append(chunk.data(), count);
  }
}

void write_in_place(const std::string& path, int flags, std::string_view content,
                    const std::string& name) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, kReadAndWriteForAll));
  if (!file.is_open()) fail_system(errno, {"cannot write {}", name});
  write_all(file.get(), content, name);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  if (path == "-") return read_all(STDIN_FILENO, most_bytes, Message("standard input").text());
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) fail_system(errno, {"cannot read {}", path});
  return read_all(file.get(), most_bytes, path);
}

std::optional<std::string> read_if_there(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return std::nullopt;
  std::string content;
  std::array<char, 4096> chunk{};
  for (ssize_t count = 0; (count = read(file.get(), chunk.data(), chunk.size())) > 0;) {
    content.append(chunk.data(), count);
  }
  return content;
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  namespace fs = std::filesystem;
  std::error_code error;
  // A device or a pipe is written to, and a link's target is replaced, not the link.
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    write_in_place(path, 0, content, path);
    return;
  }
  const fs::path target = fs::exists(path, error) ? fs::canonical(path, error) : path;
  const std::string draft = target.string() + ".part" + std::to_string(getpid());
  try {
    write_in_place(draft, O_CREAT | O_EXCL, content, path);
    if (rename(draft.c_str(), target.c_str()) != 0)
      fail_system(errno, {"cannot write {}", path.string()});
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

void write_all(int descriptor, std::string_view content, const std::string& name) {
  while (!content.empty()) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) fail_system(errno, {"cannot write {}", name});
    if (count < 0) stop_if_interrupted();
    if (count > 0) content.remove_prefix(count);
  }
}

TemporaryDirectory::TemporaryDirectory() {
  std::error_code error;
  std::string pattern = std::filesystem::temp_directory_path(error) / "carom-XXXXXX";
  if (error || mkdtemp(pattern.data()) == nullptr) {
    fail_system(error ? error.value() : errno, "cannot make a temporary directory");
  }
  path_ = pattern;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace carom
