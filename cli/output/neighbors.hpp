#pragma once

#include <floodit/board.hpp>
#include <stdexcept>
#include <string_view>

namespace floodit::cli {

/// How a kind of neighbours shows in a terminal.
struct Look {
  bool shifts_odd_rows = false;
  /// What follows the size above a result, and above a game.
  std::string_view in_heading = {};
  std::string_view in_title = {};
};

inline Look look_of(Neighbors neighbors) {
  switch (neighbors) {
    case Neighbors::four:
      return {};
    case Neighbors::eight:
      return {.in_heading = ", 8 neighbours", .in_title = ", diagonals touch"};
    case Neighbors::hex:
      return {.shifts_odd_rows = true, .in_heading = ", hex"};
    case Neighbors::triangle:
      return {.in_heading = ", triangles"};
  }
  throw std::logic_error("this kind of neighbours cannot be shown");
}

}  // namespace floodit::cli
