#include "system/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "system/status.hpp"
#include "system/windows/text.hpp"

namespace floodit::cli {

struct Pipe {
  Owned reading;
  Owned writing;

  Pipe() {
    constexpr DWORD room = 1U << 16U;
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (!CreatePipe(&read_end, &write_end, nullptr, room)) {
      throw Fatal(Status::failure, "cannot open a pipe");
    }
    reading.reset(read_end);
    writing.reset(write_end);
  }

  /// Returns whether there was anything.
  bool read_into(std::string& text) const {
    DWORD count = 0;
    if (!PeekNamedPipe(reading.get(), nullptr, 0, nullptr, &count, nullptr) || count == 0) {
      return false;
    }
    std::string piece(count, '\0');
    ReadFile(reading.get(), piece.data(), count, &count, nullptr);
    text.append(piece, 0, count);
    return true;
  }
};

namespace {

void require_started(bool result, const std::string& program) {
  if (!result) {
    const std::error_code cause(static_cast<int>(GetLastError()), std::system_category());
    refuse(fmt::format("{}: cannot run: {}", program, cause.default_error_condition().message()));
  }
}

HANDLE inheritable(const Owned& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

/// A program splits its own command line. Backslashes are special only before a quote.
std::string command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char c : word) {
      line.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

/// Windows would hand one to its shell, and drops the dots and spaces that end a name.
bool is_batch_file(const std::string& program) {
  const std::string name = program.substr(0, program.find_last_not_of(". ") + 1);
  const std::wstring ending = std::filesystem::path(widened(name)).extension();
  return lstrcmpiW(ending.c_str(), L".bat") == 0 || lstrcmpiW(ending.c_str(), L".cmd") == 0;
}

}  // namespace

struct Process::State {
  /// Windows kills all that is in it once this closes, as it does however floodit ends.
  Owned job{CreateJobObjectW(nullptr, nullptr)};
  Owned process;
  Pipe output;
  Pipe errors;
};

Process::Process(const std::vector<std::string>& command, std::string_view input)
    : state_(std::make_unique<State>()) {
  const std::string& program = command.front();
  if (is_batch_file(program)) {
    refuse(program + ": a batch file needs a shell: put cmd /c before it");
  }
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  Pipe given;
  DWORD written = 0;
  require_started(SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation,
                                          &limits, sizeof limits) &&
                      WriteFile(given.writing.get(), input.data(), static_cast<DWORD>(input.size()),
                                &written, nullptr),
                  program);
  given.writing.reset();
  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = inheritable(given.reading);
  streams.hStdOutput = inheritable(state_->output.writing);
  streams.hStdError = inheritable(state_->errors.writing);
  PROCESS_INFORMATION started{};
  std::wstring line = widened(command_line(command));
  // It runs only once it is in the job, so that it can start nothing outside.
  require_started(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                                 nullptr, nullptr, &streams, &started),
                  program);
  state_->process.reset(started.hProcess);
  const Owned thread(started.hThread);
  if (!AssignProcessToJobObject(state_->job.get(), started.hProcess)) {
    TerminateProcess(started.hProcess, 1);
    throw Fatal(Status::failure, program + ": cannot run: Windows will not put it in a job");
  }
  ResumeThread(thread.get());
}

Process::~Process() {
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

std::optional<std::string> Process::poll(std::string& output, std::string& errors) {
  const bool has_ended = WaitForSingleObject(state_->process.get(), 1) == WAIT_OBJECT_0;
  if (has_ended) {
    TerminateJobObject(state_->job.get(), 1);
  }
  const bool had_output = state_->output.read_into(output);
  if (state_->errors.read_into(errors) || had_output || !has_ended) {
    return std::nullopt;
  }
  constexpr DWORD first_exception = 0x80000000;
  DWORD status = 0;
  GetExitCodeProcess(state_->process.get(), &status);
  return status == 0                ? ""
         : status < first_exception ? fmt::format("exited with status {}", status)
                                    : fmt::format("was ended by exception 0x{:X}", status);
}

}  // namespace floodit::cli
