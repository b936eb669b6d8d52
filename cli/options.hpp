#pragma once

#include <floodit/floodit.hpp>
#include <optional>
#include <string>

#include "batch.hpp"
#include "input.hpp"

namespace floodit::cli {

/// The flags that bound a search.
struct Limits {
  std::optional<double> time_limit;
  bool exact = false;
  /// 0 for the machine's.
  std::size_t memory = 0;
  int threads = 0;

  /// The process's threads and memory, less what it needs for itself.
  [[nodiscard]] Resources resources() const;
  /// Library options for one board. `exact_implied` acts like --exact.
  [[nodiscard]] Options options(Resources share, std::function<bool()> cancelled,
                                bool exact_implied = false) const;
};

/// The input flags as they would be typed, without the files.
std::string describe(const InputOptions& input);

}  // namespace floodit::cli
