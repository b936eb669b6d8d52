#pragma once

#include <floodit/floodit.hpp>
#include <optional>

#include "system/status.hpp"

namespace floodit::cli {

/// The flags that bound a search.
struct Limits {
  std::optional<double> time_limit;
  bool exact = false;
  /// 0 for the machine's.
  std::size_t memory = 0;
  int threads = 0;

  /// For each board; `std::nullopt` for no limit.
  [[nodiscard]] std::optional<double> seconds() const {
    return time_limit || exact ? time_limit : Options().time_limit;
  }
  /// With the process's threads and memory, less what it needs for itself. A signal cancels them.
  /// Throws `Fatal` if that leaves no memory.
  [[nodiscard]] Options options() const;
  [[nodiscard]] Status status_after(Stop stop) const {
    return exact && stop != Stop::proved ? Status::not_reached : Status::answered;
  }
};

}  // namespace floodit::cli
