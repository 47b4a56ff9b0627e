#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

#include "platform/descriptor.hpp"
#include "platform/failure.hpp"
#include "platform/file_reader.hpp"
#include "platform/interrupt.hpp"

namespace carom {
namespace {

constexpr mode_t kReadAndWriteForAll = 0666;  // less the user's umask

Descriptor open_to_write(const std::string& path, int flags, mode_t mode, const std::string& name) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, mode));
  if (!file.is_open()) fail_system(errno, {"cannot write {}", name});
  return file;
}

// Only root may give a file away, and some file systems have neither owners nor modes.
void copy_rights(const struct stat& from, const Descriptor& to) {
  constexpr auto kSameOwner = static_cast<uid_t>(-1);
  const bool has_same_group = fchown(to.get(), from.st_uid, from.st_gid) == 0 ||
                              fchown(to.get(), kSameOwner, from.st_gid) == 0;
  fchmod(to.get(), from.st_mode & (S_IRWXU | S_IRWXO | (has_same_group ? S_IRWXG : 0)));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  std::string content;
  FileReader(path).read_rest(content, most_bytes);
  return content;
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

void refuse_to_overwrite(const std::string& input, const std::string& output) {
  struct stat in {};
  struct stat out {};
  if ((input == "-" ? fstat(STDIN_FILENO, &in) : stat(input.c_str(), &in)) != 0) return;
  if (stat(output.c_str(), &out) != 0 || !S_ISREG(out.st_mode)) return;
  if (in.st_dev == out.st_dev && in.st_ino == out.st_ino)
    throw Failure({"{} is the input, so it is not overwritten; name another file", output});
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  struct stat old {};
  const bool replaces = stat(path.c_str(), &old) == 0;
  // A device or a pipe is written to, and a link's target is replaced, not the link.
  if (replaces && !S_ISREG(old.st_mode))
    return write_all(open_to_write(path, 0, 0, path).get(), content,
                     Message::verbatim(path.string()));
  // Renaming would get round a file's being read-only.
  if (replaces && access(path.c_str(), W_OK) != 0)
    fail_system(errno, {"cannot write {}", path.string()});
  std::error_code ignored;
  const std::string target = replaces ? std::filesystem::canonical(path, ignored) : path;
  const std::string draft = target + ".part" + std::to_string(getpid());
  const Descriptor file = open_to_write(draft, O_CREAT | O_EXCL,
                                        replaces ? S_IRUSR | S_IWUSR : kReadAndWriteForAll, path);
  try {
    if (replaces) copy_rights(old, file);
    write_all(file.get(), content, Message::verbatim(path.string()));
    if (rename(draft.c_str(), target.c_str()) != 0)
      fail_system(errno, {"cannot write {}", path.string()});
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

void write_all(int descriptor, std::string_view content, const Message& name) {
  while (!content.empty()) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno == EPIPE) throw ClosedPipe();
    if (count < 0 && errno != EINTR) fail_system(errno, {"cannot write {}", name});
    if (count > 0) content.remove_prefix(count);
    // A signal cuts a write short, and the next one could wait for ever.
    if (!content.empty()) stop_if_interrupted();
  }
}

TemporaryDirectory::TemporaryDirectory() {
  std::error_code error;
  // Absolute, so that it means the same to a program that runs elsewhere.
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  std::string pattern = error ? "" : std::filesystem::canonical(parent, error) / "carom-XXXXXX";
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
