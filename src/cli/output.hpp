#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

namespace pencilmark::cli {

/// Which regular file a name or a descriptor leads to, if any.
struct FileId {
  dev_t device;
  ino_t number;

  static std::optional<FileId> of(const std::string& path);
  static std::optional<FileId> of(int descriptor);
  bool operator==(const FileId&) const = default;
};

/// Writes every byte to a descriptor. Returns 0, or the errno.
int write_all(int file, std::string_view bytes);

/// Stdout, or a file that takes the old one's place only at `commit`, once it is on the disk. A failure
/// throws std::system_error, naming the file.
class Output {
 public:
  explicit Output(std::optional<std::string_view> path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view bytes) const;
  /// Does all that can fail for want of room, so that several files can then be committed together.
  void complete();
  void commit();
  bool terminal() const;
  /// Whether nothing shows until `commit`.
  bool replaces_file() const { return !target_.empty(); }

  /// The regular file that is written to, or will be replaced.
  std::optional<FileId> destination() const;
  /// Safe to print.
  const std::string& name() const { return name_; }
  const std::string& target() const { return target_; }

  /// Removes every unfinished file. Safe in a signal handler.
  static void discard();

 private:
  void open_beside(std::string target);
  void name_unfinished();
  [[noreturn]] void fail(int error) const;

  int file_ = 1;
  std::string name_ = "stdout";
  /// The file to replace, if any.
  std::string target_;
  /// Its hidden name, while it has one.
  char* hidden_ = nullptr;
};

}  // namespace pencilmark::cli
