#include "system/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <system_error>
#include <utility>

#include "system/signals.hpp"

namespace floodit::cli {
namespace {

constexpr int milliseconds_between_checks = 50;

bool holds_regular_file(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

void fail_to(std::string_view action, const std::string& name, Status status) {
  if (errno == EINTR) {
    throw Fatal(Status::interrupted, "");
  }
  // A reader that closes its pipe, as `head` does, has all that it wants.
  throw Fatal(status, errno == EPIPE ? ""
                                     : fmt::format("{}: cannot {}: {}", name, action,
                                                   std::generic_category().message(errno)));
}

// Without O_NONBLOCK, opening a pipe would wait for its writer beyond the reach of a signal.
InputFile::InputFile(const std::string& path)
    : name_(input_name(path)),
      descriptor_(path == "-" ? STDIN_FILENO
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) {
    fail_to("open", name_, Status::bad_input);
  }
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) {
    close(descriptor_);
  }
}

void InputFile::require_readable(const std::string& path) {
  const std::string name = input_name(path);
  struct stat status {};
  if (path == "-" ? fstat(STDIN_FILENO, &status) != 0
                  : stat(path.c_str(), &status) != 0 || access(path.c_str(), R_OK) != 0) {
    fail_to("open", name, Status::bad_input);
  }
  if (S_ISDIR(status.st_mode)) {
    errno = EISDIR;
    fail_to("read", name, Status::bad_input);
  }
}

void InputFile::allow(std::uint64_t bytes, std::string_view what) {
  allowed_from_ = bytes_used();
  allowed_ = bytes;
  allowed_for_ = what;
}

InputFile::int_type InputFile::underflow() {
  if (bytes_read_ - allowed_from_ > allowed_) {
    refuse(fmt::format("{}: {} is longer than {} bytes", name_, allowed_for_, allowed_));
  }
  for (pollfd waiting{descriptor_, POLLIN, 0};;) {
    // Not the end of the file: half a board must not be taken for a whole one.
    if (interrupted() || (give_up_ != nullptr && *give_up_)) {
      throw Fatal(Status::interrupted, "");
    }
    if (poll(&waiting, 1, milliseconds_between_checks) > 0) {
      const ssize_t count = read(descriptor_, buffer_.data(), buffer_.size());
      if (count >= 0) {
        bytes_read_ += static_cast<std::uint64_t>(count);
        setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
        return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
      }
      if (errno != EINTR && errno != EAGAIN) {
        fail_to("read", name_, Status::bad_input);
      }
    }
  }
}

std::streamsize InputFile::showmanyc() {
  pollfd waiting{descriptor_, POLLIN, 0};
  if (poll(&waiting, 1, milliseconds_between_checks) <= 0) {
    return 0;
  }
  return underflow() == traits_type::eof() ? -1 : egptr() - gptr();
}

OutputFile::OutputFile() : OutputFile("standard output", STDOUT_FILENO) { is_owned_ = false; }

OutputFile::OutputFile(std::string name, int descriptor)
    : name_(std::move(name)),
      descriptor_(descriptor),
      is_regular_(holds_regular_file(descriptor)),
      is_terminal_(isatty(descriptor) == 1) {}

OutputFile::~OutputFile() {
  if (is_owned_) {
    close(descriptor_);
  }
}

void OutputFile::write(std::string_view bytes) {
  const std::string escaped = is_terminal_ ? with_unicode_escapes(bytes) : "";
  bytes = is_terminal_ ? escaped : bytes;
  while (!bytes.empty()) {
    std::size_t size = bytes.size();
    if (!is_regular_) {
      wait_for_room();
      // A pipe with room takes this much without waiting.
      size = std::min<std::size_t>(size, PIPE_BUF);
    }
    const ssize_t count = ::write(descriptor_, bytes.data(), size);
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR && errno != EAGAIN) {
      fail_to("write", name_, Status::failure);
    }
  }
}

void OutputFile::wait_for_room() const {
  int milliseconds_of_grace = 2000;
  for (pollfd waiting{descriptor_, POLLOUT, 0};
       poll(&waiting, 1, milliseconds_between_checks) <= 0;) {
    milliseconds_of_grace -= interrupted() ? milliseconds_between_checks : 0;
    if (milliseconds_of_grace <= 0) {
      throw Fatal(Status::interrupted, "");
    }
  }
}

void OutputFile::sync() {
  if (is_regular_ && fsync(descriptor_) != 0) {
    fail_to("write", name_, Status::failure);
  }
}

}  // namespace floodit::cli
