// The lines that `verify --grade` prints.
#pragma once

#include <floodit/floodit.hpp>
#include <string>

#include "batch/input.hpp"

namespace floodit::cli {

/// `file` and `line` are the answer's. The line is 0 if there is none.
std::string grade_text(const Item& item, const std::string& file, const Submission& answer,
                       const Grade& marked);
std::string grade_line(const Item& item, const std::string& file, std::size_t line,
                       const Grade& marked);

/// For what follows the last board's answer.
std::string extra_text(const std::string& file, const Submission& extra);
std::string extra_line(const std::string& file, const Submission& extra);

/// The totals of one file.
struct Tally {
  std::string file;
  std::size_t boards = 0;
  std::size_t solved = 0;
  /// These three count only solved boards.
  std::size_t optimal = 0;
  std::size_t unproved = 0;
  std::int64_t gap = 0;
  bool has_extra = false;

  void add(const Grade& marked);
  [[nodiscard]] std::string text() const;
};

}  // namespace floodit::cli
