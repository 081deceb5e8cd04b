// The new file has no name until it is complete, so not even SIGKILL leaves litter. Where the file system
// cannot do that, it has a hidden name that the signal handlers remove.

#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include "operations/operation.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::cli {
namespace {

/// Each is an unfinished file's name, or empty. A signal handler can reach nothing but a global.
std::array<std::array<char, PATH_MAX>, operations::kMostParts> unfinished;

void remove_hidden(char* name) {
  if (name[0] != 0) ::unlink(name);
  name[0] = 0;
}

void discard_on_signals() {
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
    const auto before = std::signal(number, [](int raised) {
      Output::discard();
      std::signal(raised, SIG_DFL);
      std::raise(raised);
    });
    if (before == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

/// Up to and including the last slash.
std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

/// The descriptor that the path names, as /dev/fd/3 and /proc/self/fd/3 do.
std::optional<int> descriptor_named(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::equivalent(folder_of(path), "/dev/fd", ignored)) return std::nullopt;
  return operations::number_in<int>(std::string_view(path).substr(path.rfind('/') + 1));
}

/// Replacing a link's target keeps the link. A descriptor's link is not followed.
std::string through_links(std::string path) {
  std::array<char, PATH_MAX> link{};
  for (int depth = 0; depth < 40 && !descriptor_named(path); ++depth) {
    const ssize_t size = ::readlink(path.c_str(), link.data(), link.size());
    if (size <= 0) break;
    path = (link[0] == '/' ? "" : folder_of(path)) + std::string(link.data(), static_cast<std::size_t>(size));
  }
  return path;
}

/// The descriptor through which this process already writes to the file. Opening the file again would give it
/// a second position, and replacing it would lose what others write there.
std::optional<int> descriptor_for(const std::string& path) {
  const std::optional<FileId> file = FileId::of(path);
  std::optional<int> found = descriptor_named(path);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (!found && file && file == FileId::of(stream)) found = stream;
  }
  return found && (::fcntl(*found, F_GETFL) & O_ACCMODE) != O_RDONLY ? found : std::nullopt;
}

}  // namespace

std::optional<FileId> FileId::of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

std::optional<FileId> FileId::of(int descriptor) {
  struct stat status {};
  if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

int write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd watched{file, POLLOUT, 0};
      ::poll(&watched, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

Output::Output(std::optional<std::string_view> path) {
  if (!path || *path == "-") return;
  const std::string given(*path);
  name_ = printable(given);
  struct stat old {};
  const bool exists = ::stat(given.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail(errno);
  const std::string target = through_links(given);
  const std::optional<int> open = exists ? descriptor_for(target) : std::nullopt;
  if (open ||
      (exists && (!S_ISREG(old.st_mode) || descriptor_named(target) || given.starts_with("/proc/")))) {
    file_ = open ? *open : ::open(given.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file_ < 0) fail(errno);
    return;
  }
  if (exists && ::access(given.c_str(), W_OK) != 0) fail(errno);
  open_beside(target);
  if (!exists) return;
  // Only root may give a file away, and some file systems have no modes. Neither is worth failing for.
  [[maybe_unused]] const int owned = ::fchown(file_, old.st_uid, old.st_gid);
  ::fchmod(file_, old.st_mode & 0777);
}

Output::~Output() {
  if (hidden_ != nullptr) remove_hidden(hidden_);
}

void Output::open_beside(std::string target) {
  target_ = std::move(target);
  discard_on_signals();
  file_ = -1;
#ifdef O_TMPFILE
  if (::access("/proc/self/fd", X_OK) == 0) {
    file_ = ::open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  }
#endif
  if (file_ < 0) name_unfinished();
}

/// Gives the open file a hidden name, or creates the file under one.
void Output::name_unfinished() {
  const std::string descriptor = "/proc/self/fd/" + std::to_string(file_);
  const auto slot = std::ranges::find_if(unfinished, [](const auto& name) { return name[0] == 0; });
  if (slot == unfinished.end()) fail(EMFILE);
  for (int attempt = 0;; ++attempt) {
    const std::string name =
        folder_of(target_) + ".pencilmark-" + std::to_string(::getpid()) + "-" + std::to_string(attempt);
    const int result =
        file_ < 0 ? file_ = ::open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666)
                  : ::linkat(AT_FDCWD, descriptor.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW);
    if (result >= 0) {
      slot->fill(0);
      name.copy(hidden_ = slot->data(), slot->size() - 1);
      return;
    }
    if (errno != EEXIST) fail(errno);
  }
}

void Output::write(std::string_view bytes) const {
  if (const int error = write_all(file_, bytes)) fail(error);
}

void Output::complete() {
  if (!replaces_file() || file_ < 0) return;
  // Otherwise a power cut could keep the new name and lose the data. Some file systems cannot sync at all.
  if (::fsync(file_) != 0 && errno != EINVAL && errno != ENOTSUP) fail(errno);
  if (hidden_ == nullptr) name_unfinished();
  // A network file system reports a full disk only on closing.
  if (::close(std::exchange(file_, -1)) != 0) fail(errno);
}

void Output::commit() {
  if (!replaces_file()) return;
  complete();
  if (std::rename(hidden_, target_.c_str()) != 0) fail(errno);
  std::exchange(hidden_, nullptr)[0] = 0;
}

std::optional<FileId> Output::destination() const {
  return replaces_file() ? FileId::of(target_) : FileId::of(file_);
}

bool Output::terminal() const { return ::isatty(file_) != 0; }

void Output::discard() {
  for (auto& name : unfinished) remove_hidden(name.data());
}

void Output::fail(int error) const {
  throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

}  // namespace pencilmark::cli
