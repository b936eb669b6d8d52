#include "system/terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "system/status.hpp"

namespace floodit::cli {
namespace {

// The alternate screen, no cursor and no line wrapping; then the reverse.
constexpr std::string_view enter_codes = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view leave_codes = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

// SIGINT and SIGTERM are missing because they only set a flag: see signals.hpp.
constexpr std::array handled_signals = {SIGTSTP, SIGCONT, SIGHUP,  SIGQUIT, SIGABRT,
                                        SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP,
                                        SIGSYS,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

// Global because signal handlers need them.
std::array<struct sigaction, handled_signals.size()> earlier_actions;
termios earlier_mode;
std::atomic<int> taken_descriptor = -1;
std::atomic<bool> stop_requested = false;
std::atomic<bool> continued = false;

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      return;  // The next read reports a terminal that is gone.
    }
  }
}

void take(int descriptor) {
  if (taken_descriptor < 0) {
    // In a background job this waits for the foreground, so the mode saved is not the shell's own.
    tcdrain(descriptor);
    tcgetattr(descriptor, &earlier_mode);
    taken_descriptor = descriptor;
  }
  termios mode = earlier_mode;
  mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  // Ctrl-Z comes as a key. As a signal it would stop a script that runs this program, and so wake
  // the shell, before the terminal was given back.
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  tcsetattr(descriptor, TCSANOW, &mode);
  write_all(descriptor, enter_codes);
}

/// Safe in a signal handler.
void give_back() {
  if (const int descriptor = taken_descriptor.exchange(-1); descriptor >= 0) {
    write_all(descriptor, leave_codes);
    tcsetattr(descriptor, TCSANOW, &earlier_mode);
  }
}

/// Returns once the process is continued. `target` is as for `kill`.
void suspend(pid_t target) {
  give_back();
  struct sigaction stop {};
  struct sigaction ours {};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &ours);
  kill(target, SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
  continued = true;
}

extern "C" void on_terminal_signal(int number) {
  if (number == SIGTSTP || number == SIGCONT) {
    (number == SIGTSTP ? stop_requested : continued) = true;
    return;
  }
  give_back();
  for (std::size_t i = 0; i < handled_signals.size(); ++i) {
    if (handled_signals[i] == number) {
      sigaction(number, &earlier_actions[i], nullptr);
    }
  }
  static_cast<void>(raise(number));
}

int open_terminal() {
  const char* kind = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  const bool is_dumb = kind != nullptr && std::string_view(kind) == "dumb";
  const int descriptor = is_dumb ? -1 : open("/dev/tty", O_RDWR | O_CLOEXEC);
  if (descriptor < 0) {
    refuse(is_dumb ? "play needs a terminal, and TERM=dumb cannot draw"
                   : "play needs a terminal, and there is none");
  }
  return descriptor;
}

}  // namespace

void require_terminal() { close(open_terminal()); }

FullScreen::FullScreen() : descriptor_(open_terminal()) {
  struct sigaction action {};
  action.sa_handler = on_terminal_signal;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  for (std::size_t i = 0; i < handled_signals.size(); ++i) {
    sigaction(handled_signals[i], nullptr, &earlier_actions[i]);
    if (earlier_actions[i].sa_handler != SIG_IGN) {
      sigaction(handled_signals[i], &action, nullptr);
    }
  }
  take(descriptor_);
}

FullScreen::~FullScreen() {
  give_back();
  for (std::size_t i = 0; i < handled_signals.size(); ++i) {
    sigaction(handled_signals[i], &earlier_actions[i], nullptr);
  }
  close(descriptor_);
}

WindowSize FullScreen::size() const {
  winsize window{};
  if (ioctl(descriptor_, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 || window.ws_col == 0) {
    return {};
  }
  return {window.ws_row, window.ws_col};
}

void FullScreen::show(const std::vector<std::string>& lines) {
  const WindowSize window = size();
  if (lines == shown_ && window == shown_size_) {
    return;
  }
  std::string codes;
  for (std::size_t row = 0; row < static_cast<std::size_t>(window.rows); ++row) {
    codes += fmt::format("\x1b[{}H\x1b[K{}", row + 1, row < lines.size() ? lines[row] : "");
  }
  write_all(descriptor_, codes);
  shown_ = lines;
  shown_size_ = window;
}

void FullScreen::handle_suspension() {
  if (stop_requested.exchange(false)) {
    suspend(getpid());
  }
  if (continued.exchange(false)) {
    take(descriptor_);
    shown_.clear();
  }
}

std::optional<int> FullScreen::next_byte() const {
  constexpr int milliseconds = 50;
  pollfd waiting{descriptor_, POLLIN, 0};
  if (poll(&waiting, 1, milliseconds) <= 0) {
    return std::nullopt;
  }
  unsigned char byte = 0;
  const ssize_t count = read(descriptor_, &byte, 1);
  if (count == 0 || (count < 0 && errno != EINTR)) {
    throw Fatal(Status::interrupted, "the terminal is gone");
  }
  return count == 1 ? std::optional<int>(byte) : std::nullopt;
}

std::optional<int> FullScreen::next_key() {
  handle_suspension();
  std::optional<int> byte = next_byte();
  if (byte == earlier_mode.c_cc[VSUSP] && byte != _POSIX_VDISABLE) {
    constexpr pid_t whole_job = 0;
    suspend(whole_job);
    handle_suspension();
    return std::nullopt;
  }
  if (byte != '\x1b') {
    return byte;
  }
  // An escape sequence is taken whole, or its tail would be played as moves.
  if (const int opener = next_byte().value_or(0); opener != '[' && opener != 'O') {
    return std::nullopt;
  }
  do {
    byte = next_byte();
  } while (byte && (*byte < '@' || *byte == '['));
  const int last = byte.value_or(0);
  return last >= 'A' && last <= 'D' ? std::optional(arrow_up + last - 'A') : std::nullopt;
}

}  // namespace floodit::cli
