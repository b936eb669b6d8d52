#pragma once

#include "proof/lines.hpp"
#include "proof/regions.hpp"

// Each reads from the line after the heading to the bound's, and returns the bound.
namespace floodit::checker {

/// For a fixed start or the best.
std::size_t check_cores(Regions regions, Lines& lines);
/// Requires a fixed start.
std::size_t check_layers(Regions regions, Lines& lines);

/// The region of the cell that the word names.
inline std::size_t region_named(std::string_view word, const Regions& regions, const Lines& lines) {
  const std::size_t cell = lines.number(word);
  lines.require(cell < regions.of_cell.size() && regions.of_cell[cell] != none,
                "there is no such cell");
  return regions.of_cell[cell];
}

}  // namespace floodit::checker
