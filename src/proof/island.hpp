#pragma once

#include <algorithm>
#include <vector>

#include "proof/regions.hpp"

namespace floodit::checker {

/// A connected part of the board, with its regions and colours numbered afresh from 0.
struct Island {
  [[nodiscard]] std::size_t size() const { return color.size(); }
  /// The colour that the board numbers so, or `none`.
  [[nodiscard]] std::size_t color_numbered(std::size_t number) const {
    const auto found = std::lower_bound(color_numbers.begin(), color_numbers.end(), number);
    return found != color_numbers.end() && *found == number
               ? static_cast<std::size_t>(found - color_numbers.begin())
               : none;
  }

  std::vector<std::size_t> color;
  Links neighbors;
  /// The board's number for each colour, in rising order.
  std::vector<std::size_t> color_numbers;
};

/// The fewest moves that recolour regions at some distances, which are added in rising order.
/// j + 1 moves do a stretch of length 2j, and to lengthen a stretch once costs no more than a new
/// one.
struct Stretches {
  void add(std::size_t distance) {
    if (moves == 0 || distance > end) {
      end = moves > 0 && distance <= end + 2 ? end + 2 : distance;
      ++moves;
    }
  }

  std::size_t moves = 0;
  std::size_t end = 0;
};

}  // namespace floodit::checker
