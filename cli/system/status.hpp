#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace floodit::cli {

enum class Status {
  answered = 0,
  definite_no = 1,
  bad_input = 2,
  not_reached = 3,
  failure = 4,
  interrupted = 130,
};

/// The status of a run that had both.
inline Status worse(Status first, Status second) {
  constexpr std::array rising = {Status::answered,  Status::definite_no, Status::not_reached,
                                 Status::bad_input, Status::interrupted, Status::failure};
  const auto rank = [&](Status status) { return std::find(rising.begin(), rising.end(), status); };
  return rank(first) < rank(second) ? second : first;
}

/// Ends the command with a message.
class Fatal : public std::runtime_error {
 public:
  Fatal(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}

  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

/// Ends the command for bad usage or input.
[[noreturn]] inline void refuse(const std::string& message) {
  throw Fatal(Status::bad_input, message);
}

}  // namespace floodit::cli
