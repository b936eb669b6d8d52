#pragma once

#include <functional>

#include "proof/island.hpp"
#include "proof/lines.hpp"
#include "proof/regions.hpp"

// Each reads from the line after the heading to the bound's, and returns the bound.
namespace floodit::checker {

std::size_t check_cores(Regions regions, Lines& lines);
std::size_t check_layers(Regions regions, Lines& lines);
std::size_t check_row(const Regions& regions, Lines& lines);
std::size_t check_free(const Regions& regions, Lines& lines);

/// For each colour of an island that must be a row, the free moves that it needs to end in that.
std::vector<std::size_t> needs_of_row(const Island& island, const Lines& lines);

/// That so many moves of the free game are not enough for an island.
struct Claim {
  const Island& island;
  /// One of the island's colours, or `none`.
  std::size_t goal;
  std::size_t moves;
  /// The island's number for the region of a cell.
  std::function<std::size_t(std::string_view)> region_named;
};

/// Reads just the claim's layers.
void check_blobs(const Claim& claim, Lines& lines);

/// The region of the cell that the word names.
inline std::size_t region_named(std::string_view word, const Regions& regions, const Lines& lines) {
  const std::size_t cell = lines.number(word);
  lines.require(cell < regions.of_cell.size() && regions.of_cell[cell] != none,
                "there is no such cell");
  return regions.of_cell[cell];
}

}  // namespace floodit::checker
