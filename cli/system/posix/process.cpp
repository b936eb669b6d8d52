#include "system/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "system/file.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it.

namespace floodit::cli {

struct Pipe {
  int reading = -1;
  int writing = -1;

  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
      fail_to("open", "a pipe", Status::failure);
    }
    // Above the standard streams, even if floodit's own input is closed.
    reading = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    writing = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[0]);
    close(ends[1]);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(reading);
    close(writing);
  }

  void end_writing() { close(std::exchange(writing, -1)); }

  void read_into(std::string& text) {
    std::array<char, 1U << 16U> buffer{};
    if (const ssize_t count = read(reading, buffer.data(), buffer.size()); count > 0) {
      text.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count == 0) {
      close(std::exchange(reading, -1));
    }
  }
};

/// Leads a new process group, and kills it once floodit's end of a pipe closes, as that does
/// however floodit ends.
class Warden {
 public:
  Warden() : id_(fork()) {
    if (id_ < 0) {
      fail_to("start", "a process", Status::failure);
    }
    if (id_ > 0) {
      setpgid(id_, id_);
      return;
    }
    lifeline_.end_writing();
    for (char nothing = 0; read(lifeline_.reading, &nothing, 1) < 0 && errno == EINTR;) {
    }
    kill(-getpid(), SIGKILL);
    _exit(0);
  }
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden() {
    kill(-id_, SIGKILL);
    reap(id_);
  }

  [[nodiscard]] pid_t group() const { return id_; }

  static void reap(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

 private:
  Pipe lifeline_;
  pid_t id_;
};

namespace {

std::string failure_in(const siginfo_t& ending) {
  if (ending.si_code != CLD_EXITED) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): only one thread runs programs.
    const char* name = strsignal(ending.si_status);
    return fmt::format("was ended by signal {} ({})", ending.si_status, name);
  }
  return ending.si_status == 0 ? "" : fmt::format("exited with status {}", ending.si_status);
}

}  // namespace

struct Process::State {
  /// It comes first, so that it holds none of the program's pipes open.
  Warden warden;
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_t id = 0;

  /// Gives 0, or else what `errno` would be.
  int spawn(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::transform(command.begin(), command.end(), words.begin(),
                   [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.reading, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output.writing, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, errors.writing, STDERR_FILENO);
    // It would inherit those that floodit ignores.
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, warden.group());
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(&id, words.front(), &files, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
  }

  /// A program such as `timeout` makes a group of its own. No id is reused before it is reaped.
  void kill_all() const {
    for (const pid_t target : {id, -id, -warden.group()}) {
      kill(target, SIGKILL);
    }
  }
};

Process::Process(const std::vector<std::string>& command, std::string_view input) {
  // If this was ignored, the system would keep no exit status.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  state_ = std::make_unique<State>();
  fcntl(state_->input.writing, F_SETFL, O_NONBLOCK);
  if (write(state_->input.writing, input.data(), input.size()) != std::ssize(input)) {
    fail_to("write", "a pipe", Status::failure);
  }
  state_->input.end_writing();
  if (errno = state_->spawn(command); errno != 0) {
    fail_to("run", command.front(), Status::bad_input);
  }
  state_->output.end_writing();
  state_->errors.end_writing();
}

Process::~Process() {
  state_->kill_all();
  Warden::reap(state_->id);
}

std::optional<std::string> Process::poll(std::string& output, std::string& errors) {
  siginfo_t ending{};
  waitid(P_PID, static_cast<id_t>(state_->id), &ending, WEXITED | WNOHANG | WNOWAIT);
  const bool has_ended = ending.si_pid != 0;
  if (has_ended) {
    state_->kill_all();
  }
  std::array<pollfd, 2> pipes = {{{state_->output.reading, POLLIN, 0},  //
                                  {state_->errors.reading, POLLIN, 0}}};
  const int ready = ::poll(pipes.data(), pipes.size(), has_ended ? 0 : 1);
  if (pipes[0].revents != 0) {
    state_->output.read_into(output);
  }
  if (pipes[1].revents != 0) {
    state_->errors.read_into(errors);
  }
  return has_ended && ready == 0 ? std::optional(failure_in(ending)) : std::nullopt;
}

}  // namespace floodit::cli
