#include "system/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "system/signals.hpp"
#include "system/status.hpp"

namespace floodit::cli {
namespace {

[[noreturn]] void fail(Status status, const std::string& name, std::string_view action) {
  throw Fatal(status, fmt::format("{}: cannot {}: {}", name, action,
                                  std::generic_category().message(errno)));
}

int open_for_writing(const std::string& path, OutputFile::Existing existing) {
  // Writing to a device or a pipe destroys nothing.
  std::error_code ignored;
  const bool is_special = std::filesystem::is_other(path, ignored);
  int flags = O_WRONLY | O_CREAT | O_CLOEXEC;
  if (existing == OutputFile::Existing::append) {
    flags |= O_APPEND;
  } else if (!is_special) {
    flags |= existing == OutputFile::Existing::replace ? O_TRUNC : O_EXCL;
  }
  const int descriptor = open(path.c_str(), flags, 0666);
  if (descriptor < 0 && errno == EEXIST) {
    throw Fatal(Status::bad_input, path + ": already exists; add --overwrite to replace it");
  }
  if (descriptor < 0) {
    fail(Status::bad_input, path, "write");
  }
  return descriptor;
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    fail(Status::bad_input, name_, "open");
  }
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) {
    close(descriptor_);
  }
}

InputFile::int_type InputFile::underflow() {
  constexpr int milliseconds_between_checks = 50;
  for (pollfd waiting{descriptor_, POLLIN, 0};;) {
    if (poll(&waiting, 1, milliseconds_between_checks) > 0) {
      const ssize_t count = read(descriptor_, buffer_.data(), buffer_.size());
      if (count >= 0) {
        bytes_read_ += static_cast<std::uint64_t>(count);
        setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
        return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
      }
      if (errno != EINTR && errno != EAGAIN) {
        fail(Status::bad_input, name_, "read");
      }
    }
    // Not the end of the file: half a board must not be taken for a whole one.
    if (interrupted() || (give_up_ != nullptr && *give_up_)) {
      throw Fatal(Status::interrupted, "interrupted");
    }
  }
}

OutputFile::OutputFile(const std::string& path, Existing existing)
    : name_(path), descriptor_(open_for_writing(path, existing)) {}

OutputFile::~OutputFile() {
  if (descriptor_ != STDOUT_FILENO) {
    close(descriptor_);
  }
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd waiting{descriptor_, POLLOUT, 0};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      fail(Status::failure, name_, "write");
    }
  }
}

void OutputFile::sync() {
  if (is_regular() && fsync(descriptor_) != 0) {
    fail(Status::failure, name_, "write");
  }
}

bool OutputFile::is_regular() const {
  struct stat status {};
  return fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
}

bool OutputFile::is_terminal() const { return isatty(descriptor_) == 1; }

}  // namespace floodit::cli
