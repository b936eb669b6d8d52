#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// Plays moves on the beam's positions, which are plain words so that any size of board fits.
/// A position is its touched set, then its front, which is the touched regions not yet flooded, and
/// then the number of untouched regions of each colour and of all.
class BeamPlayer {
 public:
  using Word = std::uint64_t;

  /// What one thread's moves leave to be read.
  struct Trail {
    std::vector<Region> regions;
    /// Colours that have become wholly touched, the goal aside.
    std::vector<Color> to_finish;
  };

  explicit BeamPlayer(const RegionGraph& graph);

  static std::size_t set_words(const RegionGraph& graph) { return (graph.size() + 63) / 64; }
  static std::size_t position_words(const RegionGraph& graph) {
    return 2 * set_words(graph) + graph.color_count() + 1;
  }

  static bool has(const Word* set, Region region) {
    return (set[region / 64] >> (region % 64) & 1U) != 0;
  }

  /// Writes the position before the first other move.
  void start(Region region, Word* position) const;
  /// Floods the front's regions of a colour. Returns the regions that this touches, in the trail.
  std::span<const Region> play(Word* position, Color color, Trail& trail) const;

  [[nodiscard]] std::size_t untouched(const Word* position) const {
    return static_cast<std::size_t>(position[2 * set_words_ + graph_.color_count()]);
  }
  /// Calls `visit(move, color)` if a move would touch the only untouched region of a colour.
  template <class Visit>
  void for_each_closing_move(const Word* position, Visit visit) const;
  /// Lists the touched regions that have an untouched neighbour.
  void list_front(const Word* position, std::vector<Region>& front) const;

 private:
  std::span<const Region> touch(std::span<Region> regions, Word* position, Trail& trail) const;

  const RegionGraph& graph_;
  std::size_t set_words_;
  /// The front's bits are in order of colour, so that a move reads only its own.
  std::vector<Region> region_at_;
  std::vector<Region> bit_of_;
  std::vector<Region> first_bit_;
  /// The neighbours of each bit's region, with padding at the end.
  std::vector<Region> neighbors_;
  std::vector<std::uint32_t> first_neighbor_;
};

template <class Visit>
void BeamPlayer::for_each_closing_move(const Word* position, Visit visit) const {
  const Word* untouched = position + 2 * set_words_;
  const auto is_touched = [&](Region region) { return has(position, region); };
  for (Color color = 0; color < graph_.color_count(); ++color) {
    if (untouched[color] == 1 && color != graph_.goal()) {
      const auto regions = graph_.regions_of(color);
      for (const Region neighbor :
           graph_.neighbors(*std::find_if_not(regions.begin(), regions.end(), is_touched))) {
        if (is_touched(neighbor)) {
          visit(graph_.color(neighbor), color);
        }
      }
    }
  }
}

}  // namespace floodit::detail
