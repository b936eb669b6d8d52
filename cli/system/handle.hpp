// What each system does with files in its own way. The folders posix and windows each define it
// all. Paths are UTF-8 on Windows. Whatever fails leaves the cause in `errno`.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace floodit::cli {

struct FileStatus {
  enum class Kind { regular, folder, pipe, device };
  struct Identity {
    /// 0 if the system does not say, so that it may be any.
    std::uint64_t volume;
    std::array<std::uint64_t, 2> number;
  };

  Kind kind = Kind::device;
  std::uint64_t size = 0;
  /// Only regular files have one, and pipes unless on Windows.
  std::optional<Identity> identity = std::nullopt;
  bool has_name = true;
};

/// An open file, pipe or device, which is read and written as bytes.
class Handle {
 public:
  enum class Standard { input, output, error };

  /// It is never closed.
  explicit Handle(Standard stream);
  /// Does not wait for a pipe's writer.
  static std::optional<Handle> to_read(const std::string& path);
  /// If `is_new` it makes the file, and fails with `EEXIST` if there is one.
  static std::optional<Handle> to_append(const std::string& path, bool is_new);
  /// Makes a file to write and read. `path` ends in XXXXXX, which becomes something unused.
  static std::optional<Handle> temporary(std::string& path);

  [[nodiscard]] std::optional<FileStatus> status() const;
  [[nodiscard]] bool is_terminal() const;
  /// 0 if they are not known.
  [[nodiscard]] int terminal_columns() const;

  /// These two give the count of bytes, or -1. They wait only for a `moment`, and then fail with
  /// `EAGAIN`. On Windows a write waits for as long as it takes.
  std::int64_t read(std::span<char> buffer);
  std::int64_t write(std::string_view bytes);
  static constexpr int moment_in_milliseconds = 50;

  bool rewind();
  bool truncate(std::uint64_t size);
  bool sync();
  /// False only if another process has the lock. It lasts while the file is open.
  bool lock();
  /// Gives this file, which is at `path`, the permissions of `old` and its place at `target`.
  /// Neither can be used afterwards.
  bool replace(const std::string& path, Handle& old, const std::string& target);

 private:
  struct State;

  explicit Handle(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

/// These two do not open a pipe, which its other end would notice.
std::optional<FileStatus> status_at(const std::string& path);
bool may_read(const std::string& path);

/// The file may be open.
void remove_file(const std::string& path);

/// Where the path's symbolic links end. Unless on Windows, no file need be there yet.
std::string link_target(const std::string& link);

/// Whether it stands for a file that is open already, as /dev/stdout does.
bool names_open_file(const std::string& path);

/// What ends the input at a terminal.
extern const std::string_view end_of_input_keys;

}  // namespace floodit::cli
