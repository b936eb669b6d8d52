#include "system/handle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <random>
#include <system_error>
#include <vector>

#include "system/windows/text.hpp"

namespace floodit::cli {
namespace {

constexpr std::size_t most_read_at_once = std::size_t{1} << 16U;

/// Passes on whether a call succeeded. If not, it sets `errno`.
bool succeeded(bool result) {
  if (!result) {
    const DWORD code = GetLastError();
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(code));
    errno = code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED
                ? EPIPE
            : code == ERROR_OPERATION_ABORTED             ? EAGAIN
            : code == ERROR_SHARING_VIOLATION             ? EBUSY
            : cause.category() == std::generic_category() ? cause.value()
                                                          : EIO;
  }
  return result;
}

/// As on other systems, the file can still be read, written and removed by its name.
HANDLE open_file(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING,
                 DWORD flags = 0) {
  constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file =
      CreateFileW(widened(path).c_str(), access, sharing, nullptr, creation, flags, nullptr);
  return succeeded(file != INVALID_HANDLE_VALUE) ? file : nullptr;
}

/// Only to ask about it. It may be a folder.
Owned looked_at(const std::string& path) {
  return Owned(open_file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
}

bool is_named_pipe(const std::string& path) { return path.starts_with(R"(\\.\pipe\)"); }

/// Some file systems have only the longer numbers, and some only the shorter.
std::optional<FileStatus::Identity> identity_of(HANDLE file) {
  if (FILE_ID_INFO found{}; GetFileInformationByHandleEx(file, FileIdInfo, &found, sizeof found)) {
    return std::bit_cast<FileStatus::Identity>(found);
  }
  if (BY_HANDLE_FILE_INFORMATION found{}; GetFileInformationByHandle(file, &found)) {
    return {{found.dwVolumeSerialNumber, {found.nFileIndexHigh, found.nFileIndexLow}}};
  }
  return std::nullopt;
}

std::optional<FileStatus> described(HANDLE file) {
  using Kind = FileStatus::Kind;
  if (const DWORD type = GetFileType(file); type == FILE_TYPE_PIPE || type == FILE_TYPE_CHAR) {
    return FileStatus{.kind = type == FILE_TYPE_PIPE ? Kind::pipe : Kind::device};
  }
  FILE_STANDARD_INFO found{};
  if (!succeeded(GetFileInformationByHandleEx(file, FileStandardInfo, &found, sizeof found))) {
    return std::nullopt;
  }
  return FileStatus{.kind = found.Directory ? Kind::folder : Kind::regular,
                    .size = static_cast<std::uint64_t>(found.EndOfFile.QuadPart),
                    .identity = found.Directory ? std::nullopt : identity_of(file),
                    .has_name = found.NumberOfLinks > 0};
}

bool seek(HANDLE file, std::uint64_t offset) {
  LARGE_INTEGER distance{};
  distance.QuadPart = static_cast<LONGLONG>(offset);
  return succeeded(SetFilePointerEx(file, distance, nullptr, FILE_BEGIN));
}

}  // namespace

struct Handle::State {
  /// The bytes of one read, or else its `errno`.
  struct Arrival {
    std::string bytes;
    int error = 0;
  };

  HANDLE file;
  Owned owner;
  DWORD console_mode = 0;
  bool is_console = GetConsoleMode(file, &console_mode);
  bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK;
  /// While there is a thread that reads, `arrival` is its own.
  Owned reader = nullptr;
  Arrival arrival = {};

  State(HANDLE opened, bool owned) : file(opened), owner(owned ? opened : nullptr) {}

  static std::optional<Handle> owning(HANDLE opened) {
    return opened ? std::optional(Handle(std::make_shared<State>(opened, true))) : std::nullopt;
  }

  [[nodiscard]] Arrival wait_for_line() const {
    // More than a line may hold, so that no character is split.
    std::wstring line(std::size_t{1} << 14U, L'\0');
    DWORD count = 0;
    if (!succeeded(
            ReadConsoleW(file, line.data(), static_cast<DWORD>(line.size()), &count, nullptr))) {
      return {"", errno};
    }
    // Ctrl-C gives nothing, and Ctrl-Z at the start of a line ends the input.
    return {line[0] == L'\x1A' ? "" : narrowed({line.data(), count}), count == 0 ? EAGAIN : 0};
  }

  [[nodiscard]] Arrival wait_for_bytes() const {
    if (is_console) {
      return wait_for_line();
    }
    std::string bytes(most_read_at_once, '\0');
    DWORD count = 0;
    if (!succeeded(ReadFile(file, bytes.data(), most_read_at_once, &count, nullptr))) {
      return {"", errno == EPIPE ? 0 : errno};
    }
    // A write of no bytes does not end a pipe.
    const bool goes_on = count == 0 && PeekNamedPipe(file, nullptr, 0, nullptr, nullptr, nullptr);
    return {bytes.substr(0, count), goes_on ? EAGAIN : 0};
  }

  /// Windows cannot poll a pipe, so a thread waits for it, and may outlive the handle. It is not a
  /// std::thread, as MinGW can lose the next one after one is detached.
  static bool await_arrival(const std::shared_ptr<State>& state) {
    using Share = std::shared_ptr<State>;
    constexpr LPTHREAD_START_ROUTINE read = [](void* given) -> DWORD {
      const std::unique_ptr<Share> share(static_cast<Share*>(given));
      (*share)->arrival = (*share)->wait_for_bytes();
      return 0;
    };
    if (!state->reader) {
      auto share = std::make_unique<Share>(state);
      state->reader.reset(CreateThread(nullptr, 0, read, share.get(), 0, nullptr));
      if (!succeeded(state->reader != nullptr)) {
        return false;
      }
      [[maybe_unused]] const Share* const threads_own = share.release();
    }
    if (WaitForSingleObject(state->reader.get(), moment_in_milliseconds) != WAIT_OBJECT_0) {
      errno = EAGAIN;
      return false;
    }
    state->reader.reset();
    return true;
  }
};

Handle::Handle(Standard stream) {
  constexpr std::array numbers = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  state_ =
      std::make_shared<State>(GetStdHandle(numbers.at(static_cast<std::size_t>(stream))), false);
}

std::optional<Handle> Handle::to_read(const std::string& path) {
  return State::owning(open_file(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
}

// A handle that can only append could not truncate.
std::optional<Handle> Handle::to_append(const std::string& path, bool is_new) {
  return State::owning(
      open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, is_new ? CREATE_NEW : OPEN_EXISTING));
}

std::optional<Handle> Handle::temporary(std::string& path) {
  HANDLE file = nullptr;
  do {
    path.replace(path.size() - 6, 6, fmt::format("{:06x}", std::random_device()() >> 8U));
    file = open_file(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
  } while (file == nullptr && errno == EEXIST);
  return State::owning(file);
}

std::optional<FileStatus> Handle::status() const { return described(state_->file); }

bool Handle::is_terminal() const { return state_->is_console; }

int Handle::terminal_columns() const {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  return GetConsoleScreenBufferInfo(state_->file, &screen) ? screen.dwSize.X : 0;
}

std::int64_t Handle::read(std::span<char> buffer) {
  State::Arrival& arrival = state_->arrival;
  if (state_->reader || arrival.bytes.empty()) {
    if (state_->is_on_disk) {
      arrival = state_->wait_for_bytes();
    } else if (!State::await_arrival(state_)) {
      return -1;
    }
  }
  if (arrival.error != 0) {
    errno = arrival.error;
    return -1;
  }
  const std::size_t count = arrival.bytes.copy(buffer.data(), buffer.size());
  arrival.bytes.erase(0, count);
  return static_cast<std::int64_t>(count);
}

std::int64_t Handle::write(std::string_view bytes) {
  DWORD count = 0;
  if (state_->is_console) {
    // Whole lines, so that no character is split.
    bytes = bytes.substr(0, bytes.find('\n', std::size_t{1} << 12U));
    const std::wstring text = widened(bytes);
    const auto length = static_cast<DWORD>(text.size());
    return succeeded(WriteConsoleW(state_->file, text.data(), length, &count, nullptr))
               ? std::ssize(bytes)
               : -1;
  }
  // This offset stands for the file's end.
  OVERLAPPED at_end{};
  at_end.Offset = at_end.OffsetHigh = MAXDWORD;
  const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30U));
  const bool appends = state_->owner && state_->is_on_disk;
  return succeeded(WriteFile(state_->file, bytes.data(), size, &count, appends ? &at_end : nullptr))
             ? std::int64_t{count}
             : -1;
}

bool Handle::rewind() { return seek(state_->file, 0); }

bool Handle::truncate(std::uint64_t size) {
  return seek(state_->file, size) && succeeded(SetEndOfFile(state_->file));
}

bool Handle::sync() { return !state_->is_on_disk || succeeded(FlushFileBuffers(state_->file)); }

// Windows lets nobody read what is locked, so this takes a byte that no file reaches.
bool Handle::lock() {
  return LockFile(state_->file, 0, 1U << 30U, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool Handle::replace(const std::string& path, Handle& old, const std::string& target) {
  // Not every file system has permissions.
  std::vector<char> permissions(std::size_t{1} << 16U);
  if (DWORD size = 0;
      GetFileSecurityW(widened(target).c_str(), DACL_SECURITY_INFORMATION, permissions.data(),
                       static_cast<DWORD>(permissions.size()), &size)) {
    SetFileSecurityW(widened(path).c_str(), DACL_SECURITY_INFORMATION, permissions.data());
  }
  // An open file cannot be replaced, which also protects one that another run takes just now.
  state_.reset();
  old.state_.reset();
  return succeeded(
      MoveFileExW(widened(path).c_str(), widened(target).c_str(), MOVEFILE_REPLACE_EXISTING));
}

std::optional<FileStatus> status_at(const std::string& path) {
  if (is_named_pipe(path)) {
    return FileStatus{.kind = FileStatus::Kind::pipe};
  }
  const Owned file = looked_at(path);
  return file ? described(file.get()) : std::nullopt;
}

bool may_read(const std::string& path) {
  return is_named_pipe(path) || Handle::to_read(path).has_value();
}

void remove_file(const std::string& path) { DeleteFileW(widened(path).c_str()); }

std::string link_target(const std::string& link) {
  const DWORD attributes = GetFileAttributesW(widened(link).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
    return link;
  }
  std::wstring target(std::size_t{1} << 15U, L'\0');
  target.resize(GetFinalPathNameByHandleW(looked_at(link).get(), target.data(),
                                          static_cast<DWORD>(target.size()), 0));
  return target.empty() ? link : narrowed(target);
}

bool names_open_file(const std::string& /*path*/) { return false; }

const std::string_view end_of_input_keys = "Ctrl-Z and Enter";

}  // namespace floodit::cli
