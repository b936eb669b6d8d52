#include "system/handle.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace floodit::cli {
namespace {

FileStatus described(const struct stat& status) {
  using Kind = FileStatus::Kind;
  const mode_t mode = status.st_mode;
  const FileStatus::Identity identity = {static_cast<std::uint64_t>(status.st_dev),
                                         {status.st_ino, 0}};
  return {.kind = S_ISREG(mode)   ? Kind::regular
                  : S_ISDIR(mode) ? Kind::folder
                  : S_ISCHR(mode) ? Kind::device
                                  : Kind::pipe,
          .size = static_cast<std::uint64_t>(status.st_size),
          .identity = S_ISREG(mode) || S_ISFIFO(mode) ? std::optional(identity) : std::nullopt,
          .has_name = status.st_nlink > 0};
}

bool is_ready(int descriptor, short event) {
  pollfd waiting{descriptor, event, 0};
  return poll(&waiting, 1, Handle::moment_in_milliseconds) > 0;
}

/// A signal is no failure.
std::int64_t counted(bool was_ready, ssize_t count) {
  if (!was_ready || (count < 0 && errno == EINTR)) {
    errno = EAGAIN;
  }
  return count;
}

bool is_descriptor(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::equivalent(path.parent_path(), "/dev/fd", ignored);
}

}  // namespace

struct Handle::State {
  int descriptor;
  bool is_owned;
  bool is_regular = false;

  State(int opened, bool owned) : descriptor(opened), is_owned(owned) {
    struct stat status {};
    is_regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (is_owned) {
      close(descriptor);
    }
  }

  static std::optional<Handle> owning(int opened) {
    return opened < 0 ? std::nullopt : std::optional(Handle(std::make_shared<State>(opened, true)));
  }
};

Handle::Handle(Standard stream)
    : Handle(std::make_shared<State>(static_cast<int>(stream), false)) {}

std::optional<Handle> Handle::to_read(const std::string& path) {
  return State::owning(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

std::optional<Handle> Handle::to_append(const std::string& path, bool is_new) {
  const int flags = O_WRONLY | O_APPEND | O_CLOEXEC | (is_new ? O_CREAT | O_EXCL : 0);
  return State::owning(open(path.c_str(), flags, 0666));
}

std::optional<Handle> Handle::temporary(std::string& path) {
  return State::owning(mkstemp(path.data()));
}

std::optional<FileStatus> Handle::status() const {
  struct stat status {};
  return fstat(state_->descriptor, &status) == 0 ? std::optional(described(status)) : std::nullopt;
}

bool Handle::is_terminal() const { return isatty(state_->descriptor) == 1; }

int Handle::terminal_columns() const {
  winsize size{};
  return ioctl(state_->descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::int64_t Handle::read(std::span<char> buffer) {
  const bool ready = state_->is_regular || is_ready(state_->descriptor, POLLIN);
  // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the bytes are there.
  return counted(ready, ready ? ::read(state_->descriptor, buffer.data(), buffer.size()) : -1);
}

std::int64_t Handle::write(std::string_view bytes) {
  // A pipe with room takes this much without waiting.
  const std::size_t size =
      state_->is_regular ? bytes.size() : std::min<std::size_t>(bytes.size(), PIPE_BUF);
  const bool ready = state_->is_regular || is_ready(state_->descriptor, POLLOUT);
  return counted(ready, ready ? ::write(state_->descriptor, bytes.data(), size) : -1);
}

bool Handle::rewind() { return lseek(state_->descriptor, 0, SEEK_SET) == 0; }

bool Handle::truncate(std::uint64_t size) {
  return ftruncate(state_->descriptor, static_cast<off_t>(size)) == 0;
}

bool Handle::sync() { return !state_->is_regular || fsync(state_->descriptor) == 0; }

bool Handle::lock() {
  return flock(state_->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool Handle::replace(const std::string& path, Handle& old, const std::string& target) {
  if (struct stat status{}; fstat(old.state_->descriptor, &status) == 0) {
    // Not every user may give a file away, and not every file system has owners and modes.
    [[maybe_unused]] const int refused =
        fchown(state_->descriptor, geteuid() == 0 ? status.st_uid : geteuid(), status.st_gid);
    fchmod(state_->descriptor, status.st_mode & 0777U);
  }
  return std::rename(path.c_str(), target.c_str()) == 0;
}

std::optional<FileStatus> status_at(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? std::optional(described(status)) : std::nullopt;
}

bool may_read(const std::string& path) { return access(path.c_str(), R_OK) == 0; }

void remove_file(const std::string& path) { unlink(path.c_str()); }

std::string link_target(const std::string& link) {
  std::filesystem::path path = link;
  // The system's own limit. Opening the path reports a loop.
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0;
       links < most_links && std::filesystem::is_symlink(path, ignored) && !is_descriptor(path);
       ++links) {
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  }
  return path;
}

bool names_open_file(const std::string& path) { return is_descriptor(link_target(path)); }

const std::string_view end_of_input_keys = "Ctrl-D";

}  // namespace floodit::cli
