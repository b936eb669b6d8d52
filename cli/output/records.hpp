#pragma once

#include <floodit/floodit.hpp>
#include <floodit/json.hpp>
#include <memory>
#include <optional>
#include <string>

#include "batch/input.hpp"
#include "batch/spool.hpp"
#include "system/status.hpp"

namespace floodit::cli {

/// All that a command has to say about one board.
struct Record {
  /// For the output, with its line ends.
  std::string text = {};
  /// For standard error, if not empty.
  std::string remark = {};
  /// Likewise: the guesses made in reading the board.
  std::string doubts = {};
  /// Likewise, with its line ends: the steps of the search, if the output has no room for them.
  std::string trace = {};
  Status status = Status::answered;
  /// Only keeps later lines in their places, so it is left out if none follow.
  bool is_placeholder = false;
  /// For the summary.
  std::optional<int> length = {};
  bool proved = false;
  int lower_bound = 0;
  /// The board itself, if the record is to be resumed from.
  std::string identity = {};
  /// Its certificate, if one was asked for.
  std::shared_ptr<Spool> proof = {};
  /// See `Item::fraction`.
  double fraction = 0;
};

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
std::string heading(const Item& item, const Board& shown);

/// One line of JSON Lines, safe for a terminal.
std::string json_line(const JsonObject& object);

/// A board's line: its number, the file unless that is empty, the members, and any `doubts`.
std::string board_line(const Item& item, JsonObject members, const std::string& file);

/// Adds to the record's remark, which begins by naming the board.
void add_remark(Record& record, const Item& item, const std::string& text);

Record result_record(const Item& item, const Result& result, const Question& question);
Record error_record(const Item& item, const std::string& message, const std::string& output);

}  // namespace floodit::cli
