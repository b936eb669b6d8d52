#pragma once

#include <string>
#include <vector>

#include "batch/input.hpp"
#include "batch/limits.hpp"
#include "system/status.hpp"

namespace floodit::cli {

/// Solves each board once, and reports every file's answer to it. `output` is "text", "json" or
/// "csv".
Status grade_each(Input& input, const Limits& limits, const std::vector<std::string>& files,
                  const std::string& layout, const std::string& output);

}  // namespace floodit::cli
