#pragma once

#include <string>
#include <vector>

#include "batch/input.hpp"
#include "batch/limits.hpp"
#include "system/status.hpp"

namespace floodit::cli {

struct GradeOptions {
  /// The files of solutions.
  std::vector<std::string> files;
  std::string layout;
  bool as_json = false;
};

/// Solves each board once, and reports every file's answer to it.
Status grade_each(Input& input, const Limits& limits, const GradeOptions& options);

}  // namespace floodit::cli
