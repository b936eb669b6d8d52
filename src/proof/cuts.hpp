#pragma once

#include <cstdint>
#include <vector>

#include "proof/island.hpp"

namespace floodit::checker {

/// The three reasons why a blob is no part of a cheapest answer within the moves left. Each is
/// about the game on the graph with that blob contracted to one region.
class Cuts {
 public:
  /// Each region's distance from a blob; 0 for those in it.
  using Depths = std::vector<std::int16_t>;

  /// `goal` is a colour of the island, or `none`.
  Cuts(const Island& island, std::size_t goal);

  [[nodiscard]] const Depths& depths_from(std::size_t region) const { return distances_[region]; }

  /// Unless `thorough`, it measures only from the sources that last served.
  bool rule_out(const Depths& depths, std::size_t own_color, std::size_t left, bool thorough);

 private:
  [[nodiscard]] std::size_t span(const Depths& depths, std::size_t source) const;
  [[nodiscard]] std::size_t cover(const Depths& depths, std::size_t source, std::size_t color,
                                  bool with_blob) const;

  std::size_t goal_;
  std::vector<Depths> distances_;
  std::vector<std::vector<std::size_t>> of_color_;
  /// All the regions, and those of each colour, with the last to serve first.
  std::vector<std::size_t> span_sources_;
  std::vector<std::vector<std::size_t>> cover_sources_;
  std::vector<std::size_t> unfinished_;
};

}  // namespace floodit::checker
