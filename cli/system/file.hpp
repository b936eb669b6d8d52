#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <limits>
#include <streambuf>
#include <string>
#include <string_view>

#include "system/console.hpp"
#include "system/handle.hpp"
#include "system/status.hpp"

namespace floodit::cli {

/// Throws `Fatal` for the system call that has just failed: "NAME: cannot ACTION: why".
[[noreturn]] void fail_to(std::string_view action, const std::string& name, Status status);

/// The name to use in messages for an input's path.
std::string input_name(const std::string& path);

/// A file or standard input. Reading throws `Fatal` after a signal, even during a wait for more.
class InputFile final : public std::streambuf {
 public:
  /// `-` is standard input. Throws `Fatal` if the file cannot be opened, or later read.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// Throws `Fatal` unless it could be read. It is not opened, which a pipe's writer would notice.
  static void require_readable(const std::string& path);

  /// The name to use in messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t bytes_used() const {
    return bytes_read_ - static_cast<std::uint64_t>(egptr() - gptr());
  }
  /// Makes reading end as after a signal once `flag` is set.
  void give_up_on(const std::atomic<bool>& flag) { give_up_ = &flag; }
  /// Makes reading throw `Fatal` soon after this many more bytes. `what` they hold is for that.
  void allow(std::uint64_t bytes, std::string_view what);

 protected:
  int_type underflow() override;
  /// Waits a moment, as a pipe's writer may be just about to send more.
  std::streamsize showmanyc() override;

 private:
  /// Waits a moment for more. The count is 0 at the end, and -1 if there is none yet.
  std::streamsize fill();

  std::string name_;
  Handle handle_;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t allowed_from_ = 0;
  std::uint64_t allowed_ = std::numeric_limits<std::uint64_t>::max();
  std::string allowed_for_;
  const std::atomic<bool>* give_up_ = nullptr;
  std::array<char, 1U << 16U> buffer_;
};

/// A file or standard output. Nothing is buffered, and every failure throws `Fatal`.
class OutputFile {
 public:
  /// Standard output.
  OutputFile();
  /// `name` is for messages.
  OutputFile(std::string name, Handle handle);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// A terminal gets the text `with_unicode_escapes`. After a signal, a reader that has stalled is
  /// given up on.
  void write(std::string_view bytes);
  /// Waits until the bytes are stored, as some file systems report a full disk no sooner.
  void sync();
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  [[nodiscard]] bool shows_color() const { return is_terminal_ && color_allowed(); }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Handle& handle() { return handle_; }
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  std::string name_;
  Handle handle_;
  bool is_terminal_;
};

}  // namespace floodit::cli
