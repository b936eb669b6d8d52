#pragma once

#include <floodit/floodit.hpp>
#include <optional>
#include <string>

#include "batch/input.hpp"
#include "batch/record.hpp"

namespace floodit::cli {

/// What was asked about a board, and how the answer is to be given.
struct Question {
  /// "text", "json", "moves", "count" or "header".
  std::string output;
  bool exact = false;
  std::optional<int> max_moves;
  bool in_color = false;
  /// Whether to give the work done.
  bool stats = false;
};

/// "Board 1 (file, line 1): 14x14, 6 colours, read as grid", after a blank line if not the first.
/// Requires a puzzle.
std::string heading(const Item& item, std::size_t played);

Record result_record(const Item& item, const Puzzle& puzzle, const Result& result,
                     const Question& question);
Record error_record(const Item& item, const std::string& message, const std::string& output);

}  // namespace floodit::cli
