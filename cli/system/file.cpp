#include "system/file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "system/paths.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

Handle open_input(const std::string& path) {
  std::optional<Handle> opened =
      path == "-" ? Handle(Handle::Standard::input) : Handle::to_read(path);
  if (!opened) {
    fail_to("open", path, Status::bad_input);
  }
  return std::move(*opened);
}

void refuse_folder(const std::optional<FileStatus>& status, const std::string& name) {
  if (status && status->kind == FileStatus::Kind::folder) {
    errno = EISDIR;
    fail_to("read", name, Status::bad_input);
  }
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

InputFile::InputFile(const std::string& path) : name_(input_name(path)), handle_(open_input(path)) {
  refuse_folder(handle_.status(), name_);
}

void InputFile::require_readable(const std::string& path) {
  const std::optional<FileStatus> status = input_status(path);
  if (!status || (path != "-" && !may_read(path))) {
    fail_to("open", input_name(path), Status::bad_input);
  }
  refuse_folder(status, input_name(path));
}

void InputFile::allow(std::uint64_t bytes, std::string_view what) {
  allowed_from_ = bytes_used();
  allowed_ = bytes;
  allowed_for_ = what;
}

std::streamsize InputFile::fill() {
  if (bytes_read_ - allowed_from_ > allowed_) {
    refuse(fmt::format("{}: {} is longer than {} bytes", name_, allowed_for_, allowed_));
  }
  // Not the end of the file: half a board must not be taken for a whole one.
  if (interrupted() || (give_up_ != nullptr && *give_up_)) {
    throw Fatal(Status::interrupted, "");
  }
  const std::int64_t count = handle_.read(buffer_);
  if (count >= 0) {
    bytes_read_ += static_cast<std::uint64_t>(count);
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
  } else if (errno != EAGAIN) {
    fail_to("read", name_, Status::bad_input);
  }
  return count;
}

InputFile::int_type InputFile::underflow() {
  std::streamsize count = -1;
  while (count < 0) {
    count = fill();
  }
  return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::streamsize InputFile::showmanyc() {
  const std::streamsize count = fill();
  return count == 0 ? -1 : count < 0 ? 0 : count;
}

OutputFile::OutputFile() : OutputFile("standard output", Handle(Handle::Standard::output)) {}

OutputFile::OutputFile(std::string name, Handle handle)
    : name_(std::move(name)), handle_(std::move(handle)), is_terminal_(handle_.is_terminal()) {}

void OutputFile::write(std::string_view bytes) {
  const std::string escaped = is_terminal_ ? with_unicode_escapes(bytes) : "";
  bytes = is_terminal_ ? escaped : bytes;
  constexpr int moments_of_grace = 2000 / Handle::moment_in_milliseconds;
  for (int stalled = 0; !bytes.empty();) {
    if (const std::int64_t count = handle_.write(bytes); count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
      stalled = 0;
    } else if (errno != EAGAIN) {
      fail_to("write", name_, Status::failure);
    } else if (interrupted() && ++stalled >= moments_of_grace) {
      throw Fatal(Status::interrupted, "");
    }
  }
}

void OutputFile::sync() {
  if (!handle_.sync()) {
    fail_to("write", name_, Status::failure);
  }
}

}  // namespace floodit::cli
