#pragma once

#include <cstdint>
#include <floodit/grade.hpp>
#include <string>
#include <vector>

namespace floodit::cli {

/// What one file of solutions has earned.
struct Totals {
  std::string file;
  std::size_t boards = 0;
  std::size_t solved = 0;
  /// These three count only solved boards.
  std::size_t optimal = 0;
  std::size_t unproved = 0;
  std::size_t gap = 0;
  std::size_t cells_left = 0;
  bool has_extra = false;

  void add(const Board& board, const Grade& marked);
};

/// Each has a heading, and a row for each file.
std::string totals_table(const std::vector<Totals>& files);
std::string totals_csv(const std::vector<Totals>& files);

}  // namespace floodit::cli
