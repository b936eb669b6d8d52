#pragma once

#include <floodit/board.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace floodit::cli {

/// How a kind of neighbours shows in a terminal.
struct Look {
  bool shifts_odd_rows = false;
  /// Whether each cell ends in a `<` or `>`, on the side where it touches nothing.
  bool has_tips = false;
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
      return {.has_tips = true, .in_heading = ", triangles", .in_title = ", triangles"};
  }
  throw std::logic_error("this kind of neighbours cannot be shown");
}

/// A cell's text, with its tip if it has one. Two triangles with a side in common make `<a b>`.
inline std::string with_tip(Neighbors neighbors, Position cell, const std::string& text) {
  if (!look_of(neighbors).has_tips) {
    return text;
  }
  return (cell.row + cell.column) % 2 == 0 ? text + ">" : "<" + text;
}

}  // namespace floodit::cli
