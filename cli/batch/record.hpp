#pragma once

#include <memory>
#include <optional>
#include <string>

#include "system/status.hpp"

namespace floodit::cli {

class Spool;

/// All that a command has to say about one board.
struct Record {
  /// For the output, with its line ends.
  std::string text;
  /// For standard error, if not empty.
  std::string remark;
  /// Likewise: the guesses made in reading the board.
  std::string doubts;
  Status status = Status::answered;
  /// Only keeps later lines in their places, so it is left out if none follow.
  bool is_placeholder = false;
  /// For the summary.
  std::optional<int> length;
  bool proved = false;
  /// The board itself, if the record is to be resumed from.
  std::string identity;
  /// Its certificate, if one was asked for, and what that holds of memory.
  std::shared_ptr<Spool> proof;
  std::size_t proof_weight = 0;
  /// See `Item::fraction`.
  double fraction = 0;
};

}  // namespace floodit::cli
