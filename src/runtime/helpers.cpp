#include "runtime/helpers.hpp"

#include <dlfcn.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

extern "C" char** environ;

namespace pencilmark::runtime {
namespace {

/// A socket, since writing to a pipe whose reader has gone raises a signal in the caller's process.
struct SocketPair {
  SocketPair() {
#ifdef SOCK_CLOEXEC
    constexpr int kType = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int kType = SOCK_STREAM;
#endif
    if (::socketpair(AF_UNIX, kType, 0, ends.data()) != 0)
      throw std::system_error(errno, std::generic_category());
  }
  SocketPair(const SocketPair&) = delete;
  SocketPair& operator=(const SocketPair&) = delete;
  ~SocketPair() {
    close(0);
    close(1);
  }

  void close(int end) {
    if (ends[end] >= 0) ::close(ends[end]);
    ends[end] = -1;
  }

  std::array<int, 2> ends{};
};

pid_t start_helper(std::string path, int stream) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, stream, STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, stream, STDOUT_FILENO);
  const std::array<char*, 2> words{path.data(), nullptr};
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, path.c_str(), &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return child;
}

}  // namespace

std::string helper_path(const std::string& name) {
  Dl_info library{};
  ::dladdr(reinterpret_cast<void*>(&helper_path), &library);
  std::array<char, PATH_MAX> program{};
  const bool knows_program = ::readlink("/proc/self/exe", program.data(), program.size() - 1) > 0;
  for (const std::string_view own : {library.dli_fname != nullptr ? library.dli_fname : "",
                                     knows_program ? static_cast<const char*>(program.data()) : ""}) {
    // A relative name would lead into whatever folder the user is now in.
    if (!own.starts_with('/')) continue;
    std::string path = std::string(own.substr(0, own.rfind('/') + 1)) + name;
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return name;
}

std::string ask_helper(const std::string& name, std::string_view input) {
  SocketPair sockets;
  const int own = sockets.ends[0];
  const pid_t child = start_helper(helper_path(name), sockets.ends[1]);
  sockets.close(1);
  while (!input.empty()) {
    const ssize_t size = ::send(own, input.data(), input.size(), MSG_NOSIGNAL);
    if (size < 0 && errno != EINTR) break;
    input.remove_prefix(size < 0 ? 0 : size);
  }
  ::shutdown(own, SHUT_WR);
  std::string output;
  for (std::array<char, 4096> piece{};;) {
    const ssize_t size = ::read(own, piece.data(), piece.size());
    if (size == 0 || (size < 0 && errno != EINTR)) break;
    output.append(piece.data(), size < 0 ? 0 : size);
  }
  while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  return output;
}

}  // namespace pencilmark::runtime
